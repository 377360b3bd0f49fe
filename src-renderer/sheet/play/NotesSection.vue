<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/index'
import { useSheet } from '../open-sheet'
import PlaySection from './PlaySection.vue'

const { character } = useSheet()
const texts = computed(() =>
  (['description', 'notes'] as const)
    .map((key) => ({ key, text: character.value[key].trim() }))
    .filter(({ text }) => text),
)
</script>

<template>
  <PlaySection v-for="{ key, text } in texts" :key="key" :title="t(`sheet.${key}`)">
    <p>{{ text }}</p>
  </PlaySection>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
