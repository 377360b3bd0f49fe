<script setup lang="ts">
import { t } from '../../locales/index'
import ModalDialog from '../../ui/ModalDialog.vue'
import JoinFields from './JoinFields.vue'

const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <ModalDialog :title="t('fight.latecomer')" @close="emit('close')">
    <JoinFields @joined="emit('close')" />
  </ModalDialog>
</template>
