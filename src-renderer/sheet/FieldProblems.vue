<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { describeProblem } from '@shared/wording/problems'
import { language } from '../locales/index'
import { useSheet } from './open-sheet'

const { field } = defineProps<{ field: string }>()
const { rules, problemsAt } = useSheet()
const problems = computed(() => problemsAt(field))
</script>

<template>
  <p v-for="(problem, index) in problems" :key="index" class="small danger">
    <TriangleAlert />
    {{ describeProblem(rules, problem, language) }}
  </p>
</template>
