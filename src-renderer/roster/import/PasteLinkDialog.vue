<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/index'
import ModalDialog from '../../ui/ModalDialog.vue'
import TextField from '../../ui/TextField.vue'
import { importText } from './actions'

const emit = defineEmits<{ close: [] }>()
const link = ref('')

async function read(): Promise<void> {
  emit('close')
  await importText(link.value)
}
</script>

<template>
  <ModalDialog
    :title="t('roster.pasteLink')"
    :confirm="t('sheet.next')"
    :disabled="!link.trim()"
    width="34rem"
    @close="emit('close')"
    @confirm="read"
  >
    <p>{{ t('roster.pasteLinkHint') }}</p>
    <div data-takes-links><TextField v-model="link" multiline :label="t('roster.shareLink')" /></div>
  </ModalDialog>
</template>
