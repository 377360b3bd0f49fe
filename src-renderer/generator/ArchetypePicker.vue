<script setup lang="ts">
import { computed } from 'vue'
import type { Archetype } from '@shared/game/generator/archetype'
import { t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { namedOptions } from './archetypes'

const { archetypes, offersEmpty } = defineProps<{ label: string; archetypes: Archetype[]; offersEmpty?: boolean }>()
/** An archetype's id; the empty sheet has none. */
const id = defineModel<string>({ required: true })

const options = computed(() => [
  ...namedOptions(archetypes),
  ...(offersEmpty ? [{ value: '', label: t('generator.empty') }] : []),
])
/** The last choice fills its row. */
const lastSpan = (columns: number): number => columns - ((options.value.length - 1) % columns)
const line = computed(() => {
  const chosen = archetypes.find((archetype) => archetype.id === id.value)
  return chosen ? chosen.description || t('generator.campaignsOwn') : t('generator.emptyHint')
})
</script>

<template>
  <div class="stack tight archetypes" :style="{ '--span': lastSpan(5), '--narrow-span': lastSpan(3) }">
    <ChoiceGroup v-model="id" :label="label" :options="options" :columns="5" />
    <p aria-live="polite">{{ line }}</p>
    <p class="small muted">{{ t('generator.suggested') }}</p>
  </div>
</template>

<style scoped>
.archetypes :deep(label) {
  overflow-wrap: anywhere;
}

.archetypes :deep(label:last-child) {
  grid-column: span var(--span);
}

@container archetypes (width < 34rem) {
  .archetypes :deep(label:last-child) {
    grid-column: span var(--narrow-span);
  }

  .archetypes :deep(.segments) {
    grid-template-columns: repeat(3, 1fr) !important;
    font-size: 0.87rem;
  }
}
</style>
