<script setup lang="ts">
import { computed } from 'vue'
import type { Shooter } from '@shared/game/ranged/shot'
import { PLAIN_CONDITIONS, cellaOf, szorzoOf, targetVe } from '@shared/game/ranged/target'
import { TABLE_ROWS } from '@shared/game/table-rows'
import { describeTerm } from '@shared/wording/terms'
import { language, say, signed, t } from '../../locales/index'
import { rangedHeadings, rangedRow } from './weapon-rows'
import WeaponTable from './WeaponTable.vue'

const CELLAS = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 30]
const MOTIONS = ['still', 'slow', 'fast', 'fighting'] as const

const { shooter } = defineProps<{ shooter: Shooter }>()
const {
  values,
  rules: { edition },
} = shooter

const distances = computed(() => {
  const ends = CELLAS.map((cella) => cella * values.oszto.total)
  const range = values.range?.total
  return range === undefined ? ends : [...ends.filter((distance) => distance < range), range]
})
const rows = computed(() =>
  MOTIONS.map((motion) => {
    const szorzo = szorzoOf(shooter, { ...PLAIN_CONDITIONS, motion }, false).total
    const ves = distances.value.map(
      (distance) => targetVe(edition, szorzo, cellaOf(shooter, distance, values.oszto.total).total).total,
    )
    return { label: `${say(TABLE_ROWS['target-motion'][motion])} (${szorzo}×)`, ves }
  }),
)
</script>

<template>
  <div class="whole ranged">
    <WeaponTable :title="t('shot.weapon')" v-bind="rangedHeadings(edition)" :rows="[rangedRow(edition, values)]" />
    <p class="small terms">
      CÉ:
      {{ values.equipped.ce.terms.map((term) => `${describeTerm(term, language)} ${signed(term.amount)}`).join('; ') }}
    </p>
    <table class="small distances">
      <tbody>
        <tr>
          <th class="motion">{{ t('print.targetVe') }}</th>
          <th v-for="distance in distances" :key="distance" class="number">{{ distance }} m</th>
        </tr>
        <tr v-for="{ label, ves } in rows" :key="label">
          <td>{{ label }}</td>
          <td v-for="(ve, index) in ves" :key="index" class="number">{{ ve }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.ranged + .ranged {
  margin-top: 2mm;
}

.terms {
  padding: 0.6mm 1.2mm;
}

.motion {
  width: 36mm;
}

.distances th,
.distances td {
  padding-block: 0.1mm;
}

.distances .number {
  padding-inline: 0;
}
</style>
