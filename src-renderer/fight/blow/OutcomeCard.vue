<script setup lang="ts">
// The outcome of a step, large, with its dice and sums a click away.
import { computed } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import { type Encounter, type FightEvent } from '@shared/game/fight/schema'
import { fighterName } from '@shared/game/fight/fighter-names'
import { outcomesOf } from '@shared/game/fight/view/outcome'
import { describeHarmTaken } from '@shared/wording/fights'
import { t } from '../../locales/index'
import { joined } from '../../ui/joined'
import { eventFiguresLabel, eventLabel, eventsLabel } from '../steps'

/** The first event is the step, and the others are what came of it. */
const { encounter, events } = defineProps<{ encounter: Encounter; events: FightEvent[] }>()

const outcomes = computed(() => outcomesOf(encounter, events))
const outcome = computed(() => outcomes.value[0])
const tone = computed(
  () => outcomes.value.find(({ forParty }) => forParty === 'bad')?.forParty ?? outcome.value?.forParty,
)
/** Where several suffered differently, the headline has no figure, and each has a sentence instead. */
const isAlike = computed(() => outcomes.value.every(({ harm }) => isDeepEqual(harm, outcome.value?.harm)))
const losses = computed(() => describeHarmTaken(isAlike.value ? outcome.value?.harm : undefined))
const namesOf = (ids: (number | undefined)[]): string[] =>
  ids.flatMap((id) => encounter.fighters.find((fighter) => fighter.id === id) ?? []).map(fighterName)
const parties = computed(() => {
  const [first] = events
  if (!first || !outcome.value || !isAlike.value) return undefined
  if (outcomes.value.length > 1) return namesOf(outcomes.value.map(({ whom }) => whom)).join(' · ')
  if (first.kind === 'cast') return eventLabel(encounter, first)
  const names = namesOf([first.who, first.whom]).join(' → ')
  if (first.distance !== undefined) return `${names}, ${first.distance} m`
  return first.kind === 'manover' ? `${names} (${first.what})` : names
})
const sequel = computed(() => {
  const rest = outcomes.value.length > 1 ? events.filter(({ kind }) => kind !== 'harmed') : events.slice(1)
  return eventsLabel(encounter, outcome.value && isAlike.value ? rest : events)
})
const faces = computed(() => events.flatMap(({ dice = [] }) => dice.map(({ face }) => face)).join(', '))
const figures = computed(() => joined(events.map(eventFiguresLabel), ' · '))
</script>

<template>
  <section class="card stack tight outcome" :class="tone" :aria-label="t('fight.lastBlow')">
    <div aria-live="polite">
      <p v-if="events.length === 0" class="muted">{{ t('fight.noBlowYet') }}</p>
      <template v-if="outcome">
        <p class="row wrap headline">
          <b class="verdict">{{ t(`fight.${outcome.verdict}Verdict`) }}</b>
          <b v-for="(loss, index) in losses" :key="index" :class="{ lesser: index > 0 }">{{ loss }}</b>
        </p>
        <p class="parties">{{ parties }}</p>
      </template>
      <p v-if="sequel" class="sequel">{{ sequel }}</p>
    </div>
    <slot />
    <details v-if="figures" class="small">
      <summary class="link">{{ faces ? t('fight.diceAndSums', { faces }) : t('fight.sums') }}</summary>
      <p>{{ eventsLabel(encounter, events) }}</p>
      <p class="muted">{{ figures }}</p>
    </details>
  </section>
</template>

<style scoped>
.outcome {
  --tone: var(--ink);
  overflow-wrap: anywhere;
}

.good {
  --tone: var(--accent);
  border-color: var(--accent);
  background: var(--accent-wash);
}

.bad {
  --tone: var(--danger);
  border-color: var(--danger);
  background: var(--danger-wash);
}

.row.headline {
  align-items: baseline;
  gap: 0 0.8rem;
  color: var(--tone);
  font-size: 2.4rem;
  line-height: 1.1;
}

.verdict {
  font-family: var(--serif);
  font-weight: 700;
}

.lesser {
  font-size: 1.25rem;
}

.parties,
.sequel {
  font-size: 1.08rem;
}

.sequel {
  color: var(--tone);
  font-weight: 600;
}

summary {
  width: fit-content;
  color: var(--muted);
  cursor: pointer;
}
</style>
