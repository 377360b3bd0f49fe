<script setup lang="ts">
import { computed } from 'vue'
import UndoButtons from '../../app/UndoButtons.vue'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { displayName } from '../../roster/display-name'
import ConditionPanel from '../../sheet/vitals/ConditionPanel.vue'
import ModalDialog from '../../ui/ModalDialog.vue'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()

const character = computed(() => characters.getUndeleted(id))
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
      @change="characters.edit(id, $event, { screen: 'table' })"
      @check="emit('close')"
    />
    <template #actions>
      <UndoButtons spelled :scope="{ characterId: id, screen: 'table' }" />
    </template>
  </ModalDialog>
</template>
