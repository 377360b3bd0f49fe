<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { describeProblem } from '@shared/wording/problems'
import { language } from '../locales'
import { useSheet } from './open-sheet'

defineProps<{ field: string }>()
const { problemsAt } = useSheet()
</script>

<template>
  <p v-for="(problem, index) in problemsAt(field)" :key="index" class="small danger">
    <TriangleAlert />
    {{ describeProblem(problem, language) }}
  </p>
</template>
