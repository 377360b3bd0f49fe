<script setup lang="ts">
import { computed } from 'vue'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import TextField from '../../ui/TextField.vue'
import { useSheet } from '../open-sheet'
import PlaySection from './PlaySection.vue'

const { character, edit } = useSheet()
const texts = computed(() =>
  (['description', 'notes'] as const)
    .map((key) => ({ key, text: character.value[key].trim() }))
    .filter(({ key, text }) => text && !(isSeat && key === 'notes')),
)
</script>

<template>
  <PlaySection v-for="{ key, text } in texts" :key="key" :title="t(`sheet.${key}`)">
    <p>{{ text }}</p>
  </PlaySection>
  <PlaySection v-if="isSeat" data-part="notes" :title="t('sheet.notes')">
    <TextField
      bare
      multiline
      :model-value="character.notes"
      :label="t('sheet.notes')"
      @update:model-value="edit((draft) => (draft.notes = $event))"
    />
  </PlaySection>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
