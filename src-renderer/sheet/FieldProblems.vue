<script setup lang="ts">
import { Stamp, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { describeProblem } from '@shared/wording/problems'
import { language, t } from '../locales/index'
import { joined } from '../ui/joined'
import { useSheet } from './open-sheet'

const { field } = defineProps<{ field: string }>()
const { rules, problemsAt, waivedAt } = useSheet()
const problems = computed(() => problemsAt(field))
</script>

<template>
  <p v-for="(problem, index) in problems" :key="index" class="small danger">
    <TriangleAlert />
    {{ describeProblem(rules, problem, language) }}
  </p>
  <p v-for="(problem, index) in waivedAt(field)" :key="`waived ${index}`" class="small muted">
    <Stamp />
    {{ describeProblem(rules, problem, language) }}
    <b>{{ joined([t('sheet.waived'), problem.waiver?.reason], ': ') }}</b>
  </p>
</template>
