<script setup lang="ts">
// E10: bleeding, burning and dying outlast a fight unless the KM says otherwise.
import { shallowRef } from 'vue'
import type { Danger } from '@shared/game/fight/turns/ending'
import { t } from '../../locales/index'
import ModalDialog from '../../ui/ModalDialog.vue'
import TickBox from '../../ui/TickBox.vue'
import { finishAverting } from '../moves'

defineProps<{ dangers: Danger[] }>()
const emit = defineEmits<{ close: [] }>()

const averted = shallowRef<Danger[]>([])

function tick(danger: Danger, isAverted?: boolean): void {
  averted.value = [...averted.value.filter((other) => other !== danger), ...(isAverted ? [danger] : [])]
}

function confirm(): void {
  emit('close')
  finishAverting(averted.value)
}
</script>

<template>
  <ModalDialog :title="t('fight.end')" :confirm="t('fight.end')" @confirm="confirm" @close="emit('close')">
    <p>{{ t('fight.dangersHint') }}</p>
    <TickBox
      v-for="danger in dangers"
      :key="`${danger.who}/${danger.what}`"
      :model-value="averted.includes(danger)"
      :label="t(`fight.${danger.what}Averted`, { name: danger.name })"
      @update:model-value="tick(danger, $event)"
    />
  </ModalDialog>
</template>
