<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/core/breakdown'
import type { Encounter } from '@shared/game/fight/schema'
import { DEFAULT_RUNS } from '@shared/game/fight/odds/simulate'
import { ARCHERS_CONDUCT, CONDUCT } from '@shared/wording/fights'
import { describeFailure } from '@shared/wording/refusals'
import { language, chanceText, say, t } from '../../locales/index'
import ChanceBars from '../../ui/ChanceBars.vue'
import FoldAway from '../../ui/FoldAway.vue'
import SectionCard from '../../ui/SectionCard.vue'
import SideLabel from '../fighters/SideLabel.vue'
import EvenFight from './EvenFight.vue'
import { useSimulation } from './simulation'

const MOST_BARS = 8

const { encounter } = defineProps<{ encounter: Encounter }>()
const { answer, isBusy, ask, stop } = useSimulation(() => encounter)
const forecast = computed(() => answer.value?.forecast)

/** Neighbouring lengths share a bar, and the last one takes the long tail. */
const bars = computed(() => {
  if (!forecast.value) return []
  const { runs, rounds } = forecast.value
  const { counts } = rounds
  const first = counts.findIndex((count) => count > 0)
  const last = Math.max(
    first,
    counts.findLastIndex((count) => count >= runs / 200),
  )
  const width = Math.ceil((last - first + 1) / MOST_BARS)
  return Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, index) => {
    const from = first + index * width
    const to = from + width > last ? Infinity : from + width
    const label = to === Infinity ? `${from}+` : width === 1 ? from : `${from}–${to - 1}`
    return { label, chance: total(counts.slice(from, to)) / runs, current: rounds.median >= from && rounds.median < to }
  })
})
</script>

<template>
  <SectionCard :title="t('fight.odds')">
    <template #aside>
      <button type="button" class="button compact" @click="isBusy ? stop() : ask()">
        {{ isBusy ? t('fight.stop') : t('fight.playOut', { runs: DEFAULT_RUNS.toLocaleString(language) }) }}
      </button>
    </template>
    <progress v-if="isBusy" :value="forecast?.runs ?? 0" :max="DEFAULT_RUNS" :aria-label="t('fight.progress')" />
    <p v-if="answer?.failure" class="danger" role="alert">{{ describeFailure(answer.failure, language) }}</p>
    <template v-if="forecast">
      <div>
        <p v-for="({ win }, side) in forecast.sides" :key="side" class="row">
          <SideLabel class="grow" :side="side" :name="encounter.sides[side]?.name ?? ''" />
          <b class="win">{{ chanceText(win) }}</b>
        </p>
        <p v-if="forecast.draw > 0" class="row small muted">
          <span class="grow">{{ t('fight.draw') }}</span>
          {{ chanceText(forecast.draw) }}
        </p>
        <p class="small muted">{{ t('fight.runs', { runs: forecast.runs.toLocaleString(language) }) }}</p>
      </div>
      <FoldAway :label="t('fight.rounds', { mean: Math.round(forecast.rounds.mean * 10) / 10 })">
        <ChanceBars :label="t('fight.roundCounts')" :bars="bars" />
      </FoldAway>
      <FoldAway :label="t('fight.falls')">
        <ul class="rows small">
          <li v-for="{ id, name, fall } in forecast.fighters" :key="id" class="row">
            <span class="grow">{{ name }}</span>
            <b>{{ chanceText(fall) }}</b>
          </li>
        </ul>
      </FoldAway>
      <FoldAway :label="t('fight.conduct')">
        <p v-for="(phrase, index) in CONDUCT.toSpliced(1, 0, ARCHERS_CONDUCT)" :key="index" class="small">
          {{ say(phrase) }}
        </p>
      </FoldAway>
    </template>
    <EvenFight v-if="encounter.phase === 'prepared'" :encounter="encounter" />
  </SectionCard>
</template>

<style scoped>
progress {
  width: 100%;
  accent-color: var(--accent);
}

.win {
  min-width: 4.5rem;
  font-size: 1.5rem;
  line-height: 1.2;
  text-align: right;
}
</style>
