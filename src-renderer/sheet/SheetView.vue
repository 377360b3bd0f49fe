<script setup lang="ts">
import { computed, watch } from 'vue'
import { onHistoryStep } from '../app/undo'
import { useCharacters } from '../roster/characters'
import DamagedRecord from './DamagedRecord.vue'
import SheetPage from './SheetPage.vue'
import { SHEET_TABS } from './tabs'

const { id, tab } = defineProps<{ id: string; tab?: string }>()

const characters = useCharacters()
const character = computed(() => characters.loaded.get(id))
const failure = computed(() => characters.damaged.get(id))
watch(
  () => id,
  () => characters.load([id]),
  { immediate: true },
)
onHistoryStep((direction) => characters.step(id, direction))
</script>

<template>
  <SheetPage
    v-if="character"
    :key="id"
    :character="character"
    :tab="SHEET_TABS.find((known) => known === tab) ?? 'basics'"
  />
  <DamagedRecord v-else-if="failure" :id="id" :failure="failure" />
</template>
