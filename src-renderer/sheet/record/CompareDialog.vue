<script setup lang="ts">
import type { Character } from '@shared/game/character/schema'
import { dateTime, t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import DifferenceList from '../../ui/DifferenceList.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { characterDifferences } from '../facts'

const { earlier } = defineProps<{ now: Character; earlier: Character; savedAt: string }>()
const emit = defineEmits<{ close: [] }>()

function restore(): void {
  useCharacters().replace(earlier)
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="dateTime(savedAt)"
    :confirm="t('sheet.restoreState')"
    width="36rem"
    @close="emit('close')"
    @confirm="restore"
  >
    <p class="muted">{{ t('sheet.restoreHint') }}</p>
    <DifferenceList :differences="characterDifferences(now, earlier)" />
  </ModalDialog>
</template>
