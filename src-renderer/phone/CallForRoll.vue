<script setup lang="ts">
// The KM's call for a roll. It opens by itself, and stays for its outcome. One that is put aside waits in a banner.
import { Dices } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { decimal } from '@shared/core/phrase'
import type { TypedFaces } from '@shared/game/table/dice'
import { rolledOfSeen } from '@shared/live-table/commands/seen-record'
import { describeSeenSubject } from '@shared/wording/seen'
import { describeDie } from '@shared/wording/terms'
import { sendCommand } from '../app/run-command'
import { view } from '../device/view'
import { language, t } from '../locales/index'
import { useLog } from '../table/dice/log'
import RollBox from '../table/dice/RollBox.vue'
import { joined } from '../ui/joined'
import ModalDialog from '../ui/ModalDialog.vue'

const call = computed(() => view.value.shared?.call)
const waiting = computed(() => view.value.rolling?.call)
const row = computed(() => call.value?.rows.find(({ characterId }) => characterId === view.value.own?.character.id))

const openId = shallowRef<string>()
const rollId = shallowRef<string>()
watch(
  () => waiting.value && call.value?.id,
  (id) => id && ([openId.value, rollId.value] = [id, undefined]),
  { immediate: true },
)

const what = computed(() => (call.value ? describeSeenSubject(call.value.about, language.value) : ''))
const formula = computed(() => {
  const { bonus = 0, dice = [] } = waiting.value ?? {}
  const die = dice.find(({ role }) => role === 'roll')
  const { target } = call.value ?? {}
  return joined(
    [
      die &&
        `${describeDie(die.faces, die.advantage)} ${bonus < 0 ? '-' : '+'} ${decimal(Math.abs(bonus), language.value)}`,
      target !== undefined && t('check.against', { target }),
    ],
    ' · ',
  )
})
/** The row has the outcome also when the KM or another device has rolled. */
const record = computed(() => {
  const { outcome, dice = [] } = row.value ?? {}
  return outcome && (useLog().standingRollOf(rollId.value) ?? { who: [], dice: dice.map(rolledOfSeen), outcome })
})

function roll(typed: TypedFaces): void {
  if (call.value) rollId.value = sendCommand({ kind: 'answer', call: call.value.id, typed }).rollId
}
</script>

<template>
  <ModalDialog v-if="row && call?.id === openId" :title="t('commands.called')" @close="openId = undefined">
    <h3 class="what">{{ what }}</h3>
    <p v-if="waiting" class="muted">{{ formula }}</p>
    <RollBox :key="call?.id" :dice="waiting?.dice" :record="record" camp="friend" @throw="roll" @submit.stop />
  </ModalDialog>
  <button v-else-if="waiting" type="button" class="button primary reminder" @click="openId = call?.id">
    <Dices />
    <span class="clip">{{ t('commands.calledFor', { what }) }}</span>
  </button>
</template>

<style scoped>
.reminder {
  flex: none;
  margin: 0.4rem;
}

.what {
  font-size: 1.25rem;
}
</style>
