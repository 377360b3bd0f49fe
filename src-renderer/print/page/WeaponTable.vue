<script setup lang="ts">
import type { Breakdown } from '@shared/game/terms'
import { t } from '../../locales/index'

export interface PrintedWeapon {
  name: string
  note: string
  figures: { played: Breakdown; bare?: Breakdown }[]
  rest: (string | number)[]
}

/** `spare` rows are left empty, for a pencil. */
defineProps<{ title: string; figures: string[]; rest: string[]; rows: PrintedWeapon[]; spare?: number }>()
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>{{ title }}</th>
        <th v-for="label in figures" :key="label" class="number wide">{{ label }}</th>
        <th v-for="label in rest" :key="label" class="number narrow">{{ label }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in rows" :key="index">
        <td>
          <b>{{ row.name }}</b>
          <span class="small">{{ row.note }}</span>
        </td>
        <td v-for="({ played, bare }, column) in row.figures" :key="column" class="number">
          <span class="figure">{{ played.total }}</span>
          <span v-if="bare && bare.total !== played.total" class="small">({{ bare.total }})</span>
        </td>
        <td v-for="(cell, column) in row.rest" :key="column" class="number">{{ cell }}</td>
      </tr>
      <tr v-for="line in spare ?? 0" :key="`spare${line}`" class="spare">
        <td v-for="column in 1 + figures.length + rest.length" :key="column" />
      </tr>
    </tbody>
  </table>
  <p
    v-if="rows.some((row) => row.figures.some(({ played, bare }) => bare && bare.total !== played.total))"
    class="small"
  >
    {{ t('print.bareInBrackets') }}
  </p>
</template>

<style scoped>
.wide {
  width: 18mm;
}

.narrow {
  width: 15.5mm;
}

td {
  padding-block: 0.9mm;
}

.spare td {
  height: 6.5mm;
}

.spare td + td {
  border-left: var(--rule);
}
</style>
