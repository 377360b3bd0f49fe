<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { ImportNote } from '@shared/game/file/notes'
import { importReport } from '@shared/wording/import-report'
import { language, signed, t } from '../../locales/index'

/** A longer part starts folded. */
const MOST_UNFOLDED = { remarks: 5, numbers: 8 }
const LETTERS = 26

const { notes } = defineProps<{ notes: ImportNote[] }>()
const report = computed(() => importReport(notes, language.value))

/** Letters, as the list of reasons counts; figures would run together with the numbers beside them. */
const letterOf = (index: number): string =>
  (index < LETTERS ? '' : letterOf(Math.floor(index / LETTERS) - 1)) + String.fromCharCode(65 + (index % LETTERS))
</script>

<template>
  <div v-if="notes.length > 0" class="stack tight small">
    <p v-for="warning in report.warnings" :key="warning">
      <TriangleAlert />
      {{ warning }}
    </p>
    <details v-if="report.remarks.length > 0" :open="report.remarks.length <= MOST_UNFOLDED.remarks">
      <summary class="link">{{ t('roster.importRemarks', { count: report.remarks.length }) }}</summary>
      <ul class="remarks">
        <li v-for="remark in report.remarks" :key="remark">{{ remark }}</li>
      </ul>
    </details>
    <details v-if="report.numbers.length > 0" :open="report.numbers.length <= MOST_UNFOLDED.numbers">
      <summary class="link">{{ t('roster.differingNumbers', { count: report.numbers.length }) }}</summary>
      <table class="table">
        <thead>
          <tr>
            <th>{{ t('roster.whichNumber') }}</th>
            <th class="number">{{ t('roster.numberThere') }}</th>
            <th class="number">{{ t('roster.numberHere') }}</th>
            <th>{{ t('roster.whyDiffers') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ what, theirs, ours, marks }, index) in report.numbers" :key="index">
            <td class="text">{{ what }}</td>
            <td class="number">{{ theirs }}</td>
            <td class="number">
              <b>{{ ours }}</b>
            </td>
            <td>
              {{
                marks.map(({ reason, amount }) => letterOf(reason) + (amount ? ` (${signed(amount)})` : '')).join(', ')
              }}
            </td>
          </tr>
        </tbody>
      </table>
      <ol class="reasons">
        <li v-for="reason in report.reasons" :key="reason">{{ reason }}</li>
      </ol>
    </details>
  </div>
</template>

<style scoped>
summary {
  cursor: pointer;
}

.table {
  width: auto;
  min-width: 60%;
}

.remarks,
.reasons {
  margin-top: 0.3rem;
  padding-left: 1.6rem;
  list-style: disc;
  overflow-wrap: anywhere;
}

.reasons {
  list-style: upper-alpha;
}
</style>
