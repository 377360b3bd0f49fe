<script setup lang="ts">
import { useSession } from '../app/session'
import { currentScreen } from '../app/undo-controls'
import UndoButtons from '../app/UndoButtons.vue'
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import DueResistances from './DueResistances.vue'

const emit = defineEmits<{ close: [] }>()
const undoScope = { campaignId: useSession().campaignId, screen: currentScreen() }
</script>

<template>
  <ModalDialog :title="t('poison.resistance')" width="44rem" @close="emit('close')">
    <DueResistances in-dialog />
    <template #actions><UndoButtons :scope="undoScope" /></template>
  </ModalDialog>
</template>
