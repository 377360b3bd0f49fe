<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { TypedFaces } from '@shared/game/table/dice'
import { useSession } from '../app/session'
import { currentScreen } from '../app/undo-controls'
import UndoButtons from '../app/UndoButtons.vue'
import { t } from '../locales/index'
import { useAffected } from '../time/affected'
import ModalDialog from '../ui/ModalDialog.vue'
import { dueResistances, rollResistances, type RolledResistance } from './dosing'
import ResistanceResults from './ResistanceResults.vue'
import ResistanceTray from './ResistanceTray.vue'

const emit = defineEmits<{ close: [] }>()
const undoScope = { campaignId: useSession().campaignId, screen: currentScreen() }
// Whoever has a dose is loaded, at the table or not.
const { isRead } = useAffected()
const due = computed(dueResistances)
const rolled = shallowRef<RolledResistance[]>([])

function roll(typed: TypedFaces): void {
  rolled.value = [...rolled.value, ...rollResistances(due.value, typed).rolled]
}
</script>

<template>
  <ModalDialog :title="t('poison.resistance')" width="44rem" @close="emit('close')">
    <ResistanceResults :rolled="rolled" />
    <ResistanceTray v-if="due.length > 0" :resistances="due" names-poisons @throw="roll" />
    <p v-else-if="isRead && rolled.length === 0">{{ t('poison.noneDue') }}</p>
    <template #actions><UndoButtons :scope="undoScope" /></template>
  </ModalDialog>
</template>
