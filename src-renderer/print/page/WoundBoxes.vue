<script setup lang="ts">
import { computed } from 'vue'
import { CHECK_PENALTIES } from '@shared/game/health/life'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import { woundMarks } from '../../sheet/vitals/marks'

/** Enough for the highest Edzettség. */
const BLANK_BOXES = 7

const { sheet } = defineProps<{ sheet?: Sheet }>()

const columns = computed(() => {
  const marks = sheet && woundMarks(sheet)
  return CHECK_PENALTIES.map((penalties, index) => ({
    ...penalties,
    marks: marks?.[index] ?? Array<''>(BLANK_BOXES).fill(''),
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
      <p class="small">{{ t('print.checkPenalties', { physical: column.physical, other: column.other }) }}</p>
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
  display: flex;
  gap: 0.8mm;
}
</style>
