<script setup lang="ts">
// A shot at the distance and in the conditions that the KM sets or calls out.
import { computed, watch, watchEffect } from 'vue'
import { keysOf } from '@shared/core/keys'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { dieToType } from '@shared/game/fight/throwing'
import { evaluateShot } from '@shared/game/ranged/shot'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { PLAIN_CONDITIONS } from '@shared/game/ranged/target'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { diceOfShot, type TypedFaces } from '@shared/game/table/dice'
import type { Term } from '@shared/game/terms'
import type { SeatTarget } from '@shared/live-table/view/turn-types'
import { describeShotObstacle } from '@shared/wording/obstacles'
import { describeDie } from '@shared/wording/terms'
import { view } from '../../device/view'
import { language, t } from '../../locales/index'
import ConditionFields from '../../table/shot/ConditionFields.vue'
import { conditionsLabel } from '../../table/shot/conditions-label'
import HandlingFields from '../../table/shot/HandlingFields.vue'
import { useShot } from '../../table/shot/shot'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import FoldAway from '../../ui/FoldAway.vue'
import { joined } from '../../ui/joined'
import NumberField from '../../ui/NumberField.vue'
import { sendFightCommand, nameOfFighter } from './moves'
import ThrowBar from './ThrowBar.vue'

const { sheet, drawn, target, terms } = defineProps<{
  sheet: Sheet
  drawn: RangedValues
  target: SeatTarget
  terms: Term[]
}>()
const { setup: aim, choose, aimAt } = useShot()

const fightId = computed(() => view.value.shared?.fight?.id ?? '')
watchEffect(() => {
  const { id } = sheet.character
  choose(id, referenceTo(drawn.entry), [fightId.value, id].join(), drawn.range?.total)
})
watchEffect(() => aimAt(fightId.value, target.id, target.motion))
// What the player has typed stands until the KM sets that value anew.
watch(
  () => target,
  ({ id, motion, shot: set }, last) => {
    const before = last?.id === id ? last.shot : undefined
    if (set?.distance !== undefined && set.distance !== last?.shot?.distance) aim.distance = set.distance
    const usual = { ...PLAIN_CONDITIONS, motion }
    for (const key of keysOf(usual))
      if (set?.conditions[key] !== before?.conditions[key])
        Object.assign(aim.conditions, { [key]: set?.conditions[key] ?? usual[key] })
  },
  { immediate: true },
)

const shot = computed(() => ({ ...aim.handling, distance: aim.distance, conditions: { ...aim.conditions } }))
const result = computed(() => evaluateShot(sheet, drawn, shot.value, terms))
const first = computed(() => diceOfShot(sheet.rules.edition, result.value).slice(0, 1).map(dieToType))

async function shoot(typed: TypedFaces): Promise<void> {
  await sendFightCommand({ kind: 'strike', target: target.id, shot: shot.value, typed })
  // The aim was taken for this shot.
  aim.handling.aimRounds = undefined
}
</script>

<template>
  <NumberField v-model="aim.distance" :label="t('shot.distance')" :scale="SCALES.metres" />
  <FoldAway :label="joined([t('fight.shotSetup'), conditionsLabel(aim)], ': ')">
    <ConditionFields :szorzo="result.szorzo.total" />
    <HandlingFields :shooter="{ ...sheet, values: drawn }" />
  </FoldAway>
  <ThrowBar
    :dice="first"
    :label="t('turn.shoot')"
    :obstacle="result.obstacle && describeShotObstacle(result.obstacle, drawn.range?.total, language)"
    @throw="shoot"
  >
    <b>
      CÉ
      <ExplainedValue label="CÉ" :of="result.ce" />
      + {{ describeDie(result.faces, result.advantage) }}
    </b>
    · {{ aim.distance }} m · {{ nameOfFighter(target.id) }}
  </ThrowBar>
</template>
