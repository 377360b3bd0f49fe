<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/core/breakdown'
import { keysOf } from '@shared/core/keys'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { protectionOf } from '@shared/game/health/damage'
import { afterHarm } from '@shared/game/health/wounds'
import { damageDice, damageSpread, damageTypeOf, withShotDamage } from '@shared/game/ranged/shot-damage'
import type { Shooter, Shot } from '@shared/game/ranged/shot'
import type { Sheet } from '@shared/game/sheet'
import { campServedBy } from '@shared/game/table/camps'
import { totalOf, type TypedFaces } from '@shared/game/table/dice'
import { describeHarm } from '@shared/wording/log'
import { useActions } from '../../app/actions'
import { isSeat } from '../../app/bridge'
import { ifKm, runCommand } from '../../app/run-command'
import { decimal, t } from '../../locales/index'
import { router } from '../../app/router'
import { currentScreen } from '../../app/undo-controls'
import { useCharacters } from '../../roster/characters'
import { displayName } from '../../roster/display-name'
import DangerBanner from '../../sheet/vitals/DangerBanner.vue'
import { changeOfWounds } from '../../sheet/vitals/wounding'
import { damageKinds, damageLabel } from '../../sheet/combat/weapon-labels'
import { useRerolls } from '../../szilank/rerolls'
import ChanceBars from '../../ui/ChanceBars.vue'
import FoldAway from '../../ui/FoldAway.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import TermList from '../../ui/TermList.vue'
import RollBox from '../dice/RollBox.vue'
import { useParty } from '../party'
import { useShot } from './shot'

const MOST_BARS = 8

const { shooter, shot, target } = defineProps<{ shooter: Shooter; shot: Shot; target?: Sheet }>()
const shots = useShot()
const party = useParty()
const state = shots.setup
const hitFace = computed(() => shots.hit?.dice.find(({ role }) => role === 'roll')?.face)
const hasMissed = computed(() => shots.hit !== undefined && shots.hit.outcome !== 'success')
const values = computed(() => shooter.values)
const edition = computed(() => shooter.rules.edition)
const protection = computed(() => (target ? protectionOf(target, damageTypeOf(values.value)) : state.protection))
const dice = computed(() => damageDice(shooter, shot, protection.value, hitFace.value))
const striker = computed(() => withShotDamage(shooter, shot, hitFace.value))
const damage = computed(() =>
  damageSpread(striker.value, protection.value, dice.value[0]?.advantage, target?.character),
)
/** Where each SP is a box there are twenty outcomes, which are shown in bands. */
const bars = computed(() => {
  const { spread } = damage.value
  const width = Math.ceil(spread.length / MOST_BARS)
  return Array.from({ length: Math.ceil(spread.length / width) }, (_, index) => {
    const band = spread.slice(index * width, (index + 1) * width)
    const ends = new Set([band[0]?.boxes, band.at(-1)?.boxes])
    return { label: `${[...ends].join('-')} ÉP`, chance: total(band.map(({ chance }) => chance)), current: true }
  })
})
const structures = computed(() => edition.value.armoury.structures)

/** Where no die decides the cover, the armour's make gives the SFÉ and the bonus of the damage type. */
function wear(structure: string | undefined): void {
  Object.assign(state.protection, { structure, sfe: structures.value[structure ?? '']?.sfe.physical ?? 0 })
}

/** The steps of Előny or Hátrány, which the die alone does not explain. */
const steps = computed(() => dice.value[0]?.terms.filter(({ advantage }) => advantage) ?? [])

function roll(typed: TypedFaces): void {
  const hitId = shots.hit?.id
  const { rollId } = runCommand(shooter.character.id, {
    kind: 'damage',
    weapon: referenceTo(values.value.entry),
    shot,
    hitId,
    typed,
    ...ifKm({ targetId: target?.character.id, protection: { ...state.protection }, secret: state.isSecret }),
  })
  shots.noteRolled({ hitId, damageId: rollId })
}

/** A player is told the SP, and the KM knows what they meet. */
const outcome = computed(() => {
  const { hit, dice: [die] = [] } = shots.damage ?? {}
  return hit ? describeHarm(hit.harm) : die && `${totalOf(die)} SP`
})

/** The wound and its mark in the log are one action. */
function mark(): void {
  const { id, hit } = shots.damage ?? {}
  if (!target || !id || !hit || hit.isMarked) return
  const name = `${displayName(target.character)}: ${describeHarm(hit.harm)}`
  const wound = (): unknown =>
    party.perform(
      name,
      ...useCharacters().editFor(
        target.character.id,
        changeOfWounds(target, (now) => afterHarm(now, hit.harm)),
      ),
      { kind: 'roll', id, set: { hit: { ...hit, isMarked: true } } },
    )
  void useActions().asOne({ name, screen: currentScreen() }, () => useRerolls().follow(id, wound))
}
</script>

<template>
  <SectionCard :title="t('combat.damage')">
    <template #aside>
      <span class="chip">{{ damageLabel(values) }} · {{ damageKinds(values) }}</span>
    </template>
    <p v-if="target" class="small muted">
      {{
        t(edition.health.rollsForCover ? 'shot.protection' : 'shot.fullProtection', {
          name: target.character.name,
          sfe: protection.sfe,
          cover: protection.cover,
        })
      }}
    </p>
    <div v-else-if="!isSeat" class="row wrap bottom">
      <SelectField
        v-if="!edition.health.rollsForCover"
        :model-value="state.protection.structure"
        :label="t('shot.targetArmour')"
        :options="optionsOf([undefined, ...keysOf(structures)], (id) => structures[id ?? '']?.name ?? t('app.none'))"
        @update:model-value="wear"
      />
      <NumberField v-model="state.protection.sfe" :label="t('shot.targetSfe')" :scale="{ min: 0, max: 99 }" />
      <NumberField
        v-if="edition.health.rollsForCover"
        v-model="state.protection.cover"
        :label="`${t('combat.cover')} (%)`"
        :scale="{ min: 0, max: 100 }"
      />
    </div>
    <RollBox
      :dice="hasMissed || shots.isSpent ? undefined : dice"
      :label="t('shot.rollDamage')"
      :record="shots.damage"
      :camp="campServedBy(party.campOf(shooter.character), target && party.campOf(target.character))"
      :text="outcome"
      @throw="roll"
    />
    <button
      v-if="target && shots.damage?.hit"
      type="button"
      class="button"
      :disabled="shots.damage.hit.isMarked"
      @click="mark"
    >
      <span class="clip">{{ t('shot.markOn', { name: target.character.name }) }}</span>
    </button>
    <DangerBanner
      v-if="target && shots.damage?.hit?.isMarked"
      :sheet="target"
      @change="useCharacters().edit(target.character.id, $event, { screen: currentScreen() })"
      @check="router.push('/table/check')"
    />
    <FoldAway v-if="!isSeat" :label="t('check.details')">
      <TermList v-if="steps.length > 0 && !hasMissed" class="small" :terms="steps" />
      <TermList
        v-if="shots.damage?.hit"
        class="small"
        :terms="shots.damage.hit.net.terms"
        :total="shots.damage.hit.net.total"
        :label="t('table.netSp')"
      />
      <ChanceBars :label="t('shot.spread', { mean: decimal(Math.round(damage.mean * 10) / 10) })" :bars="bars" />
    </FoldAway>
  </SectionCard>
</template>
