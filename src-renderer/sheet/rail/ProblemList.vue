<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import { computed } from 'vue'
import { unspentOfNote } from '@shared/game/generator/unspent'
import type { Problem } from '@shared/game/problems/problem'
import { openProblems } from '@shared/game/problems/problems'
import { dormantWaivers } from '@shared/game/problems/waivers'
import { describeWaiver } from '@shared/wording/problems'
import { isSeat } from '../../app/bridge'
import { language, t } from '../../locales/index'
import { joined } from '../../ui/joined'
import { stableComputed } from '../../ui/stable-computed'
import { useSheet } from '../open-sheet'
import ProblemRow from './ProblemRow.vue'
import WithdrawButton from './WithdrawButton.vue'

const emit = defineEmits<{ jump: [] }>()
const { sheet } = useSheet()
const problems = computed(() => sheet.value.problems)
const open = computed(() => openProblems(problems.value))
const unspent = computed(() =>
  joined(unspentOfNote(sheet.value).map(({ end, count }) => t(`generator.${end}`, { count }))),
)
const dormant = computed(() => dormantWaivers(sheet.value))

/** By key, so that a problem which comes or goes leaves the other rows alone. Twins are told apart by a mark. */
const rows = stableComputed(() => {
  const byKey: Record<string, Problem> = {}
  for (const problem of [...open.value, ...problems.value.filter(({ waiver }) => waiver)]) {
    let { key } = problem
    while (key in byKey) key += '+'
    byKey[key] = problem
  }
  return byKey
})
</script>

<template>
  <section class="stack tight" aria-labelledby="problems-title">
    <h2 id="problems-title">
      {{ t('sheet.problems') }}
      <span v-if="open.length > 0" class="danger">({{ open.length }})</span>
    </h2>
    <p v-if="open.length === 0 && unspent" class="small">{{ t('generator.unspent', { unspent }) }}</p>
    <p v-else-if="open.length === 0" class="small muted">
      <CircleCheck />
      {{ t('sheet.noProblems') }}
    </p>
    <ul class="rows small">
      <ProblemRow v-for="(problem, key) in rows" :key="key" :problem="problem" @jump="emit('jump')" />
      <li v-for="(waiver, index) in dormant" :key="index" class="row top">
        <span class="grow muted">
          {{ describeWaiver(waiver, language) }}.
          <b>{{ joined([t('sheet.dormantWaiver'), waiver.reason], ': ') }}</b>
        </span>
        <WithdrawButton v-if="!isSeat" :waiver="waiver" />
      </li>
    </ul>
  </section>
</template>
