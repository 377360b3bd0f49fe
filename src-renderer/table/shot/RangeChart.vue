<script setup lang="ts">
// Hit chance by distance for each weapon, up to its Hatótáv.
import { computed } from 'vue'
import { evaluateShot, type Shot } from '@shared/game/ranged/shot'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { rangedWeapons, type Sheet } from '@shared/game/sheet'
import { chanceText, t } from '../../locales/index'

const PLOT = { left: 38, top: 8, width: 420, height: 104 }
const DASHES = ['5 3', '2 2', '8 3 2 3', '1 4']
const MOST_POINTS = 200
const SPELL_CELLAS = 30

const { sheet, shot, current } = defineProps<{ sheet: Sheet; shot: Shot; current: RangedValues }>()

const weapons = computed(() => rangedWeapons(sheet.weapons))
/** A spell has no Hatótáv, so it is drawn for so many Cellas. */
const reachOf = ({ range, oszto }: RangedValues): number => range?.total ?? SPELL_CELLAS * oszto.total
const farthest = computed(() => Math.max(1, ...weapons.value.map(reachOf)))
const x = (distance: number): number => PLOT.left + (PLOT.width * distance) / farthest.value
const y = (chance: number): number => PLOT.top + PLOT.height * (1 - chance)
const chanceAt = (values: RangedValues, distance: number): number =>
  evaluateShot(sheet, values, { ...shot, distance }).chance

const lines = computed(() =>
  weapons.value.map((values, index) => {
    const range = reachOf(values)
    const step = Math.ceil(range / MOST_POINTS) || 1
    const ends = Array.from({ length: Math.ceil(range / step) }, (_, point) => Math.min(range, (point + 1) * step))
    const path = `M${x(0)} ${y(chanceAt(values, 0))}${ends.map((end) => `V${y(chanceAt(values, end))}H${x(end)}`).join('')}V${y(0)}`
    return {
      name: values.weapon.name,
      range: values.range?.total,
      path,
      isCurrent: values === current,
      dash: values === current ? undefined : DASHES[index % DASHES.length],
    }
  }),
)
const ticks = computed(() => {
  const step = [1, 2, 5, 10, 20, 50, 100, 500].find((size) => farthest.value / size <= 8) ?? 2000
  return Array.from({ length: Math.floor(farthest.value / step) + 1 }, (_, index) => index * step)
})
</script>

<template>
  <figure>
    <svg viewBox="0 0 476 132" role="img" :aria-label="t('shot.byDistance')">
      <g v-for="chance in [0, 0.5, 1]" :key="chance">
        <path class="grid" :d="`M${PLOT.left} ${y(chance)}h${PLOT.width}`" />
        <text :x="PLOT.left - 5" :y="y(chance) + 4" text-anchor="end">{{ chanceText(chance) }}</text>
      </g>
      <text v-for="tick in ticks" :key="tick" :x="x(tick)" y="127" text-anchor="middle">{{ tick }} m</text>
      <path
        v-for="(line, index) in lines"
        :key="index"
        class="line"
        :class="{ current: line.isCurrent }"
        :d="line.path"
        :stroke-dasharray="line.dash"
      />
      <circle v-if="shot.distance <= farthest" :cx="x(shot.distance)" :cy="y(chanceAt(current, shot.distance))" r="4" />
    </svg>
    <figcaption class="row wrap small">
      <span v-for="(line, index) in lines" :key="index">
        <svg class="key" viewBox="0 0 24 8" aria-hidden="true">
          <path class="line" :class="{ current: line.isCurrent }" d="M0 4h24" :stroke-dasharray="line.dash" />
        </svg>
        {{ line.name }} {{ line.range === undefined ? '' : `(${line.range} m)` }}
      </span>
    </figcaption>
  </figure>
</template>

<style scoped>
figure > svg {
  width: 100%;
  max-width: 40rem;
}

text {
  fill: var(--muted);
  font-size: 11px;
}

.grid {
  stroke: var(--line);
}

.line {
  fill: none;
  stroke: var(--muted);
  stroke-width: 1.2;
}

.line.current {
  stroke: var(--accent);
  stroke-width: 2;
}

circle {
  fill: var(--accent);
}

.key {
  width: 24px;
  height: 8px;
}
</style>
