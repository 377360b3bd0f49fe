<script setup lang="ts">
import { CircleCheck, Stamp, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Problem } from '@shared/k100/problems/problem'
import { openProblems } from '@shared/k100/problems/problems'
import { describeProblem } from '@shared/wording/problems'
import { askForName } from '../../app/dialogs'
import { language, t } from '../../locales'
import IconButton from '../../ui/IconButton.vue'
import { steady } from '../../ui/steady'
import { joined } from '../labels'
import { useSheet } from '../open-sheet'

const { sheet, edit, jumpTo } = useSheet()
const problems = steady(() => sheet.value.problems)
const open = computed(() => openProblems(problems.value))
const listed = computed(() => [...open.value, ...problems.value.filter(({ waiver }) => waiver)])

function setWaiver({ key, excess = 0 }: Problem, reason?: string): void {
  edit((draft) => {
    draft.waivers = draft.waivers.filter(({ problem }) => problem !== key)
    if (reason !== undefined) draft.waivers.push({ problem: key, excess, reason })
  })
}

const waive = (problem: Problem): Promise<void> =>
  askForName({
    title: t('sheet.waive'),
    label: t('sheet.waiverReason'),
    confirm: t('sheet.waiveConfirm'),
    intro: describeProblem(problem, language.value),
    optional: true,
    onDone: (reason) => setWaiver(problem, reason),
  })
</script>

<template>
  <section class="stack tight" aria-labelledby="problems-title">
    <h2 id="problems-title">
      {{ t('sheet.problems') }}
      <span v-if="open.length > 0" class="danger">({{ open.length }})</span>
    </h2>
    <p v-if="open.length === 0" class="small muted">
      <CircleCheck />
      {{ t('sheet.noProblems') }}
    </p>
    <ul class="rows small">
      <li v-for="(problem, index) in listed" :key="index" class="row top">
        <button
          type="button"
          class="grow problem"
          :class="problem.waiver ? 'muted' : 'danger'"
          @click="jumpTo(problem.field)"
        >
          {{ describeProblem(problem, language) }}
          <b v-if="problem.waiver">{{ joined([t('sheet.waived'), problem.waiver.reason], ': ') }}</b>
        </button>
        <IconButton v-if="problem.waiver" :icon="Undo2" :label="t('sheet.unwaive')" @click="setWaiver(problem)" />
        <IconButton v-else :icon="Stamp" :label="t('sheet.waive')" @click="waive(problem)" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  gap: 0;
}

.problem:hover {
  text-decoration: underline;
}
</style>
