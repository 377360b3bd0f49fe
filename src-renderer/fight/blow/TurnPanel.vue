<script setup lang="ts">
import { computed, shallowRef, watch, watchEffect } from 'vue'
import type { Attack } from '@shared/game/fight/attack'
import { passTurn } from '@shared/game/fight/course'
import { SPELL, rangedAt } from '@shared/game/fight/field'
import type { Encounter } from '@shared/game/fight/schema'
import type { Row } from '@shared/game/fight/view'
import { evaluateShot } from '@shared/game/ranged/shot'
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import ConditionFields from '../../table/shot/ConditionFields.vue'
import HandlingFields from '../../table/shot/HandlingFields.vue'
import { useShot } from '../../table/shot/shot'
import FoldAway from '../../ui/FoldAway.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../fight'
import EffectPicker from '../fighters/EffectPicker.vue'
import WeaponField from '../fighters/WeaponField.vue'
import type { Settled } from '../steps'
import AttackForm from './AttackForm.vue'
import ManoverForm from './ManoverForm.vue'

const { attacker, encounter } = defineProps<{ attacker: Row; encounter: Encounter }>()
const fight = useFight()
const { setup: aim, choose } = useShot()

const isFree = computed(() => fight.outOfTurn === attacker.id)
const sheet = computed(() => fight.arena.sheetOf(attacker.state.character))
const drawn = computed(() => sheet.value && rangedAt(sheet.value, attacker.state.opensWith))
watchEffect(() => drawn.value && choose(attacker.state.character, sheet.value?.weapons.indexOf(drawn.value)))
const shot = computed((): Attack['shot'] => {
  const weapon = drawn.value && attacker.state.opensWith
  return weapon
    ? { ...aim.handling, weapon, distance: aim.distance, conditions: aim.szorzo ?? { ...aim.conditions } }
    : undefined
})
const attack = computed(
  (): Attack | undefined =>
    fight.target && { attacker: attacker.id, defender: fight.target.id, free: isFree.value, shot: shot.value },
)

const manoverId = shallowRef<string>()
watch([() => attacker.id, isFree], () => (manoverId.value = undefined))
const manovers = computed(() => fight.arena.rules.edition.fights.manovers)
const moves = computed(() => [
  { value: undefined, label: t(drawn.value ? 'table.shot' : 'fight.attack') },
  ...manovers.value.all.map(({ id, name }) => ({ value: id, label: `${t('fight.manover')}: ${name}` })),
])

/** The form that settles the turn, with its props; none for a spell. */
const form = computed(() => {
  if (!attack.value || attacker.state.opensWith === SPELL) return undefined
  const { attacker: actor, defender: foe } = attack.value
  const title = `${attacker.name} → ${fight.target?.name}`
  const manover = manovers.value.get(manoverId.value ?? '')
  if (manover) return { is: ManoverForm, props: { key: `${manover.id}/${foe}`, encounter, title, manover, actor, foe } }
  return {
    is: AttackForm,
    props: { encounter, title, arena: fight.arena, attack: attack.value, range: drawn.value?.range?.total },
  }
})

const targets = computed(() =>
  fight.targets
    .toSorted(
      (first, other) =>
        Number(first.state.side === attacker.state.side) - Number(other.state.side === attacker.state.side),
    )
    .map(({ id, name }) => ({ value: id, label: name })),
)
const caption = computed(() => {
  if (isFree.value) return t('fight.freeAttack')
  const { attacks, state } = attacker
  return `${t('fight.turn')} · ${t('fight.nth', { nth: Math.min(attacks, state.now.used + 1), attacks })}`
})

function settle(settled: Settled): void {
  fight.commit(settled)
  fight.outOfTurn = undefined
  manoverId.value = undefined
}

const pass = (all: boolean): void => fight.act((now) => passTurn(fight.arena, now, { all }))
</script>

<template>
  <section class="card stack turn" :aria-label="t('fight.turn')">
    <div class="row">
      <span class="caption grow clip">{{ caption }}</span>
      <button v-if="isFree" type="button" class="link small" @click="fight.outOfTurn = undefined">
        {{ t('app.cancel') }}
      </button>
      <template v-else>
        <button type="button" class="link small" @click="pass(false)">{{ t('fight.pass') }}</button>
        <button type="button" class="link small" @click="pass(true)">{{ t('fight.passAll') }}</button>
      </template>
    </div>
    <div class="choices">
      <SelectField
        v-if="form"
        :model-value="fight.target?.id"
        :label="t('fight.target')"
        :options="targets"
        @update:model-value="fight.aimedAt = $event"
      />
      <WeaponField v-if="!attacker.heads" :row="attacker" />
      <NumberField v-if="drawn" v-model="aim.distance" :label="t('shot.distance')" :scale="SCALES.metres" />
      <SelectField v-else-if="form && !isFree" v-model="manoverId" :label="t('fight.move')" :options="moves" />
    </div>
    <component :is="form.is" v-if="form" v-bind="form.props" @settled="settle">
      <FoldAway v-if="sheet && drawn && shot" :label="t('fight.shotSetup')">
        <ConditionFields :szorzo="evaluateShot(sheet, drawn, shot).szorzo.total" />
        <HandlingFields :shooter="{ ...sheet, values: drawn }" />
      </FoldAway>
      <EffectPicker :row="attacker" />
    </component>
    <template v-else>
      <h2>{{ attacker.name }}</h2>
      <p>{{ t(attack ? 'fight.casts' : 'fight.noTarget') }}</p>
    </template>
  </section>
</template>

<style scoped>
.turn {
  gap: 0.55rem;
  border-color: var(--accent);
}

.choices {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.5rem;
}
</style>
