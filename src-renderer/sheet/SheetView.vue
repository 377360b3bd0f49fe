<script setup lang="ts">
import { computed, watch } from 'vue'
import { onBeforeRouteUpdate } from 'vue-router'
import { reportError } from '../app/notices'
import { onHistoryStep } from '../app/undo'
import { useCharacters } from '../roster/characters'
import DamagedRecord from './DamagedRecord.vue'
import SheetPage from './SheetPage.vue'
import { SHEET_TABS } from './tabs'

const { id, tab } = defineProps<{ id: string; tab?: string }>()

const characters = useCharacters()
const isLoaded = computed(() => characters.loaded.has(id))
const failure = computed(() => characters.damaged.get(id))
watch(
  () => id,
  () => characters.load([id]),
  { immediate: true },
)
// Going from one character to another redraws the sheet in place, with no empty frame between the two.
onBeforeRouteUpdate(({ params }) => characters.load([String(params.id)]).catch(reportError))
onHistoryStep((direction) => characters.step(id, direction))
</script>

<template>
  <SheetPage v-if="isLoaded" :id="id" :tab="SHEET_TABS.find((known) => known === tab) ?? 'basics'" />
  <DamagedRecord v-else-if="failure" :id="id" :failure="failure" />
</template>
