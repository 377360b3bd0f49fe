<script setup lang="ts">
import { computed } from 'vue'
import { origins } from '../../print/page/background'
import { useSheet } from '../open-sheet'
import PlaySection from './PlaySection.vue'

const { sheet } = useSheet()
const section = computed(() => {
  const { title, lines } = origins(sheet.value)
  return { title, lines: lines.filter(([, text]) => text) }
})
</script>

<template>
  <PlaySection v-if="section.lines.length > 0" :title="section.title">
    <dl>
      <template v-for="[label, text] in section.lines" :key="label">
        <dt class="caption">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </template>
    </dl>
  </PlaySection>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: 0.1rem 0.7rem;
  overflow-wrap: anywhere;
}
</style>
