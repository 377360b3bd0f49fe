<script setup lang="ts">
import { reactive } from 'vue'
import { SCALES } from '@shared/game/scales'
import { clockAt, timeOf } from '@shared/game/time/clock'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { useParty } from '../table/party'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { clockEdit, clockLabel, clockNow } from './clock'

const PARTS = ['day', 'hour', 'minute'] as const

const emit = defineEmits<{ close: [] }>()
const time = reactive(timeOf(clockNow()))

async function set(): Promise<void> {
  const clock = clockAt(time)
  emit('close')
  if (clock === clockNow()) return
  const name = `${t('time.clock')}: ${clockLabel(clock)}`
  offerUndo(name, await useParty().perform(name, clockEdit(clock)))
}
</script>

<template>
  <ModalDialog :title="t('time.setClock')" :confirm="t('time.set')" @close="emit('close')" @confirm="set">
    <div class="row">
      <NumberField
        v-for="part in PARTS"
        :key="part"
        v-model="time[part]"
        :label="t(`time.${part}`)"
        :scale="SCALES[part]"
      />
    </div>
    <p class="small muted">{{ t('time.setHint') }}</p>
  </ModalDialog>
</template>
