<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { referenceTo, weaponAt } from '@shared/game/character/weapon-reference'
import { atDodgingTarget, evaluateShot, type Shot } from '@shared/game/ranged/shot'
import { SCALES } from '@shared/game/scales'
import { rangedWeapons } from '@shared/game/sheet'
import { weaponOptions } from '@shared/wording/fight-commands'
import { isSeat } from '../../app/bridge'
import { router } from '../../app/router'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import FoldAway from '../../ui/FoldAway.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import CharacterPicker from '../CharacterPicker.vue'
import PanelColumns from '../PanelColumns.vue'
import { useParty } from '../party'
import VolleyButton from '../volley/VolleyButton.vue'
import ConditionFields from './ConditionFields.vue'
import DamageCard from './DamageCard.vue'
import HandlingFields from './HandlingFields.vue'
import RangeChart from './RangeChart.vue'
import { useShot } from './shot'
import ShotResult from './ShotResult.vue'

/** `solo`: one narrow column for one character, with the answer on top and nothing about the party. */
defineProps<{ solo?: boolean }>()
const { setup: state, choose } = useShot()
const party = useParty()
const characters = useCharacters()
const rules = useRules()
const route = useRoute()

// A weapon on a sheet leads here with its owner, who need not sit at the table.
const { shooter: sentId, weapon: sentWeapon } = route.query
if (typeof sentId === 'string') {
  choose(sentId, String(sentWeapon))
  void router.replace({ query: {} })
}

const shooters = computed(() =>
  [...new Set([...party.members, ...[characters.getUndeleted(state.shooterId) ?? []].flat()])].filter(({ weapons }) =>
    weapons.some(({ kind }) => kind === 'ranged'),
  ),
)
const shooter = computed(
  () =>
    shooters.value.find(({ id }) => id === state.shooterId) ??
    shooters.value.find((member) => party.able.includes(member)) ??
    shooters.value[0],
)
const sheet = computed(() => shooter.value && characters.sheetOf(shooter.value))
const weapons = computed(() => rangedWeapons(sheet.value?.weapons ?? []))
const placed = computed(() => weapons.value.find((values) => values === sheet.value?.weapons[state.weaponIndex ?? -1]))
const weapon = computed(() => weaponAt(weapons.value, state.weapon) ?? placed.value ?? weapons.value[0])
watchEffect(() => {
  const reference = weapon.value && referenceTo(weapon.value.entry)
  // The shot that a release has left set up stays as it is.
  if (placed.value && shooter.value?.id === state.shooterId)
    Object.assign(state, { weapon: reference, weaponIndex: undefined })
  if (shooter.value) choose(shooter.value.id, reference)
})
const target = computed(() => characters.getUndeleted(state.targetId))

const shot = computed((): Shot => {
  const plain = { ...state.handling, distance: state.distance, conditions: state.szorzo ?? { ...state.conditions } }
  return target.value && state.dodges ? atDodgingTarget(rules.edition, plain) : plain
})
const result = computed(() => sheet.value && weapon.value && evaluateShot(sheet.value, weapon.value, shot.value))
const damage = computed(() =>
  sheet.value && weapon.value?.sp && !result.value?.obstacle
    ? {
        shooter: { ...sheet.value, values: weapon.value },
        shot: shot.value,
        target: target.value && characters.sheetOf(target.value),
      }
    : undefined,
)
</script>

<template>
  <PanelColumns v-if="shooter && sheet && weapon && result" :solo="solo">
    <section class="card stack setup" :aria-label="t('shot.setup')">
      <div class="fields">
        <SelectField
          v-if="!solo"
          class="shooter"
          :model-value="shooter.id"
          :label="t('shot.shooter')"
          :options="shooters.map((member) => ({ value: member.id, label: party.nameOf(member) }))"
          @update:model-value="choose($event)"
        />
        <SelectField
          class="grow"
          :model-value="referenceTo(weapon.entry)"
          :label="t('shot.weapon')"
          :options="weaponOptions(weapons)"
          @update:model-value="choose(shooter.id, $event)"
        />
        <NumberField v-model="state.distance" :label="t('shot.distance')" :scale="SCALES.metres" />
      </div>
      <ConditionFields :szorzo="result.szorzo.total" />
      <div v-if="!isSeat" class="row">
        <CharacterPicker v-model="state.targetId" class="grow" :label="t('shot.target')" />
        <TickBox v-if="target" v-model="state.dodges" :label="t('shot.dodges')" />
      </div>
      <FoldAway :label="t('shot.handling')" :in-use="Object.values(state.handling).some(Boolean)">
        <HandlingFields :shooter="{ ...sheet, values: weapon }" />
      </FoldAway>
      <FoldAway :label="t('shot.byDistance')"><RangeChart :sheet="sheet" :shot="shot" :current="weapon" /></FoldAway>
      <VolleyButton v-if="!solo" />
    </section>
    <DamageCard v-if="solo && !isSeat && damage && !useShot().hit" v-bind="damage" />
    <template #answer>
      <ShotResult
        :sheet="sheet"
        :values="weapon"
        :shot="shot"
        :result="result"
        :target="target && characters.sheetOf(target)"
        :dodges="state.dodges"
      />
      <DamageCard v-if="damage && (!solo || useShot().hit)" v-bind="damage" />
    </template>
  </PanelColumns>
  <div v-else class="stack">
    <p class="banner">{{ t('shot.nobody') }}</p>
    <VolleyButton v-if="!solo" />
  </div>
</template>

<style scoped>
.setup {
  --field: 8rem;
  gap: 0.4rem;
}

.setup :deep(select) {
  padding-inline: 0.2rem 0;
  font-size: 0.93rem;
}

.shooter {
  grid-column: 1 / -1;
}
</style>
