<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../locales/index'
import { displayName } from '../../roster/character-actions'
import { useCharacters } from '../../roster/characters'
import ConditionPanel from '../../sheet/vitals/ConditionPanel.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useRecent } from '../recent'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()
const recent = useRecent()
const character = computed(() => characters.loaded.get(id))
</script>

<template>
  <ModalDialog
    v-if="character"
    :title="t('table.conditionOf', { name: displayName(character) })"
    width="46rem"
    @close="emit('close')"
  >
    <ConditionPanel
      :sheet="characters.sheetOf(character)"
      @change="recent.editCondition(character, $event)"
      @check="emit('close')"
    />
    <template #actions>
      <button type="button" class="button" :disabled="!recent.canUndo" @click="recent.step('undo')">
        <Undo2 />
        {{ t('app.undo') }}
      </button>
    </template>
  </ModalDialog>
</template>
