<script setup lang="ts">
// A caption, which opens its article if it names one of the game's terms.
import { computed } from 'vue'
import { termOfCaption } from './captions'
import RuleName from './RuleName.vue'

const { text } = defineProps<{ text: string }>()
const term = computed(() => termOfCaption(text))
</script>

<template>
  <RuleName v-if="term" :id="term" kind="term">{{ text }}</RuleName>
  <span v-else>{{ text }}</span>
</template>
