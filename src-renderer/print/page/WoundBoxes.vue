<script setup lang="ts">
import { computed } from 'vue'
import type { Edition } from '@shared/game/edition'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import { woundMarks } from '../../sheet/vitals/marks'
import { checkPenaltyLines } from '../../sheet/vitals/wound-labels'
import { specimenOf } from './specimen'

const { edition, sheet } = defineProps<{ edition: Edition; sheet?: Sheet }>()

const columns = computed(() => {
  const marks = sheet && woundMarks(sheet)
  return edition.health.checkPenalties.map((penalties, index) => ({
    ...penalties,
    marks: marks?.[index] ?? Array<''>(specimenOf(edition).life.columns[index]?.boxes ?? 0).fill(''),
    te: sheet?.life.columns[index]?.te.total ?? '',
  }))
})
</script>

<template>
  <div class="boxes">
    <div v-for="(column, index) in columns" :key="index" class="box column">
      <p class="heading">
        <span class="figure">S{{ index + 1 }}</span>
        <b class="te">TÉ {{ column.te }}</b>
      </p>
      <p class="squares">
        <span v-for="(mark, box) in column.marks" :key="box" class="square">{{ mark }}</span>
      </p>
      <p class="small">
        {{
          column.advantage === undefined
            ? t('print.checkPenalties', { physical: column.physical, other: column.other })
            : checkPenaltyLines(column).flat().join(': ')
        }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.column {
  gap: 1.2mm;
  padding: 1.2mm 2mm;
  text-align: left;
}

.heading {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}

.te {
  min-width: 12mm;
}

.squares {
  flex: 1;
  align-content: start;
}
</style>
