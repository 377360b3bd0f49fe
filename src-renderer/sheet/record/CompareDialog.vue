<script setup lang="ts">
import type { Character } from '@shared/game/character/schema'
import { dateTime, t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { displayName } from '../../roster/display-name'
import DifferenceList from '../../ui/DifferenceList.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { characterDifferences } from '../facts'

const { earlier, savedAt } = defineProps<{ now: Character; earlier: Character; savedAt: string }>()
const emit = defineEmits<{ close: [] }>()

function restore(): void {
  void useCharacters().replace(earlier, {
    name: t('actions.restore', { name: `${displayName(earlier)} (${dateTime(savedAt)})` }),
  })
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
