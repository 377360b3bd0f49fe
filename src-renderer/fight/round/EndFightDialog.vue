<script setup lang="ts">
// E10: bleeding, burning and dying outlast a fight unless the KM says otherwise.
import { computed, shallowRef } from 'vue'
import { checksBeforeEnd, dangersAtEnd, type DangerAtEnd } from '@shared/game/fight/turns/ending'
import { t } from '../../locales/index'
import ModalDialog from '../../ui/ModalDialog.vue'
import TickBox from '../../ui/TickBox.vue'
import { useFight } from '../fight'
import { finishAverting } from '../moves'
import DyingChecks from './DyingChecks.vue'

const emit = defineEmits<{ close: [] }>()

const fight = useFight()

const keyOf = ({ who, what }: DangerAtEnd): string => `${who}/${what}`
const ticked = shallowRef<string[]>([])
const dangers = computed(() => (fight.encounter ? dangersAtEnd(fight.context, fight.encounter) : []))
const averted = computed(() => dangers.value.filter((danger) => ticked.value.includes(keyOf(danger))))
const due = computed(() => (fight.encounter ? checksBeforeEnd(fight.context, fight.encounter, averted.value) : []))

function tick(danger: DangerAtEnd, isAverted?: boolean): void {
  ticked.value = [...ticked.value.filter((key) => key !== keyOf(danger)), ...(isAverted ? [keyOf(danger)] : [])]
}

function confirm(): void {
  emit('close')
  finishAverting(averted.value)
}
</script>

<template>
  <ModalDialog
    :title="t('fight.end')"
    :confirm="t('fight.end')"
    :disabled="due.length > 0"
    @confirm="confirm"
    @close="emit('close')"
  >
    <template v-if="due.length > 0">
      <p>{{ t('fight.checksFirst') }}</p>
      <DyingChecks :only="due" @submit.stop />
    </template>
    <p v-if="dangers.length > 0">{{ t('fight.dangersHint') }}</p>
    <TickBox
      v-for="danger in dangers"
      :key="keyOf(danger)"
      :model-value="averted.includes(danger)"
      :label="t(`fight.${danger.what}Averted`, { name: danger.name })"
      @update:model-value="tick(danger, $event)"
    />
  </ModalDialog>
</template>
