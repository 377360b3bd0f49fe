<script setup lang="ts">
import { computed } from 'vue'
import UndoButtons from '../../app/UndoButtons.vue'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import ConditionPanel from '../../sheet/vitals/ConditionPanel.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useParty } from '../party'

const { id } = defineProps<{ id: string }>()
const party = useParty()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()

const character = computed(() => characters.getUndeleted(id))
</script>

<template>
  <ModalDialog
    v-if="character"
    :title="t('table.conditionOf', { name: party.nameOf(character) })"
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
