<script setup lang="ts">
// A player's blow outside a fight. The KM says whether it hits.
import { computed, shallowRef } from 'vue'
import { totalOf, type TypedFaces } from '@shared/game/table/dice'
import { diceOfBlow, diceOfBlowDamage, planLoneBlow } from '@shared/live-table/commands/blow'
import { describeDie } from '@shared/wording/terms'
import { windowCommandContext, runCommand } from '../../app/run-command'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useLog, type RollDocument } from '../../table/dice/log'
import RollBox from '../../table/dice/RollBox.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'

const { id } = defineProps<{ id: string }>()
const log = useLog()

const plan = computed(() => {
  const attacker = useCharacters().getUndeleted(id)
  return attacker && planLoneBlow(windowCommandContext(), attacker)
})
const dice = computed(() => (plan.value ? diceOfBlow(plan.value) : []))

const rolled = shallowRef<{ blowId?: string; damageId?: string }>({})
const blow = computed(() => log.standingRollOf(rolled.value.blowId))
const damage = computed(() => log.standingRollOf(rolled.value.damageId))
const damageDice = computed(() => {
  const face = blow.value?.dice[0]?.face
  return plan.value && face ? diceOfBlowDamage(windowCommandContext(), plan.value, face) : []
})
const sumOf = (roll?: RollDocument): number | undefined => roll?.dice[0] && totalOf(roll.dice[0])

function strike(typed: TypedFaces): void {
  rolled.value = { blowId: runCommand(id, { kind: 'blow', typed }).rollId }
}

function rollDamage(typed: TypedFaces): void {
  rolled.value = { ...rolled.value, damageId: runCommand(id, { kind: 'blow', hitId: blow.value?.id, typed }).rollId }
}
</script>

<template>
  <section v-if="plan && dice.length > 0" class="card stack" :aria-label="t('fight.attack')">
    <p>
      <b>{{ plan.damage.weapon }}:</b>
      TÉ
      <ExplainedValue label="TÉ" :of="plan.te" />
      + {{ describeDie(plan.faces, plan.advantage) }}
    </p>
    <RollBox :dice="dice" :record="blow" camp="friend" :text="blow && `TÉ ${sumOf(blow)}`" @throw="strike" />
    <template v-if="damageDice.length > 0">
      <p class="small muted">{{ t('commands.kmSaysHit') }}</p>
      <RollBox
        :dice="damage ? undefined : damageDice"
        :label="t('shot.rollDamage')"
        :record="damage"
        camp="friend"
        :text="damage && `${sumOf(damage)} SP`"
        @throw="rollDamage"
      />
    </template>
  </section>
  <p v-else class="banner">{{ t('commands.noBlow') }}</p>
</template>
