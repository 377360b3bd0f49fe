<script setup lang="ts">
// A shot at the distance and in the conditions that the KM sets or calls out.
import { computed, watchEffect } from 'vue'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { overruledTo } from '@shared/game/fight/attack/overruled'
import { dieToType } from '@shared/game/fight/throwing'
import { evaluateShot } from '@shared/game/ranged/shot'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { diceOfShot, type TypedFaces } from '@shared/game/table/dice'
import type { Term } from '@shared/game/terms'
import { withSetByKm } from '@shared/live-table/shot-set-by-km'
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

const ownShot = computed(() => ({ ...aim.handling, distance: aim.distance, conditions: { ...aim.conditions } }))
const shot = computed(() => withSetByKm(ownShot.value, target.shot))
const label = computed(() => (target.shot?.hasSzorzo ? t('turn.kmsSzorzo') : conditionsLabel(shot.value)))
const result = computed(() => {
  const plain = evaluateShot(sheet, drawn, shot.value, terms)
  return { ...plain, ce: overruledTo(plain.ce, target.te), advantage: target.advantage ?? plain.advantage }
})
const first = computed(() => diceOfShot(sheet.rules.edition, result.value).slice(0, 1).map(dieToType))

async function shoot(typed: TypedFaces): Promise<void> {
  await sendFightCommand({ kind: 'strike', target: target.id, shot: ownShot.value, typed })
  // The aim was taken for this shot.
  aim.handling.aimRounds = undefined
}
</script>

<template>
  <NumberField
    v-if="target.shot?.distance === undefined"
    v-model="aim.distance"
    :label="t('shot.distance')"
    :scale="SCALES.metres"
  />
  <p v-else>{{ t('turn.kmsDistance', { distance: shot.distance }) }}</p>
  <FoldAway :label="joined([t('fight.shotSetup'), label], ': ')">
    <ConditionFields :szorzo="result.szorzo.total" :set-by-km="target.shot?.conditions" />
    <HandlingFields :shooter="{ ...sheet, values: drawn }" :set-by-km="target.shot?.handling" />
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
    · {{ shot.distance }} m · {{ nameOfFighter(target.id) }}
  </ThrowBar>
</template>
