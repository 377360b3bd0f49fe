<script setup lang="ts">
// A fight, or a check that everybody rolled: how it ended, and on a click its rolls in the order that they fell.
import { ChevronDown, ChevronRight, Swords } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import type { FightEvent } from '@shared/game/fight/schema'
import { t } from '../../locales/index'
import { joined } from '../../ui/joined'
import { rollLabel, useLog, type RollDocument } from '../dice/log'
import type { ShownEntry } from './entries'
import LoggedRoll from './LoggedRoll.vue'
import LogMessage from './LogMessage.vue'
import { toneOf, type Tone } from './tone'

interface Summary {
  outcome: string[]
  title: string
  detail: string
  tone?: Tone
}

const { entry } = defineProps<{ entry: ShownEntry }>()
const log = useLog()
const isOpen = ref(false)
watchEffect(() => isOpen.value && log.load(entry.ids))

const eventsOf = ({ about }: RollDocument): FightEvent[] => (about?.kind === 'fight' ? about.events : [])
const rolls = computed(() => entry.ids.toReversed().flatMap((id) => log.rollOf(id) ?? []))
const rounds = computed(() => Map.groupBy(rolls.value, (roll) => eventsOf(roll)[0]?.round ?? 0))

function fightSummary({ newest, ids }: ShownEntry): Summary {
  const events = eventsOf(newest)
  const end = events.find(({ kind }) => kind === 'ended')
  return {
    outcome: end?.what ? [end.what, t('table.winner')] : end ? [t('table.fightOver')] : [],
    title: [t('table.aFight'), newest.partOf?.name].filter(Boolean).join(': '),
    detail: t('table.fightLength', { round: events[0]?.round || 1, count: ids.length }),
  }
}

function checkSummary({ newest }: ShownEntry): Summary {
  const counted = rolls.value.filter(({ struck }) => !struck)
  const failed = counted.filter(({ outcome }) => outcome === 'failure' || outcome === 'disaster')
  const told = failed.length > 0 ? failed : counted.filter(({ outcome }) => outcome === 'success')
  const tones = told.map(toneOf)
  return {
    outcome: [
      t(failed.length > 0 ? 'table.failures' : 'table.successes', { count: told.length }),
      t('table.outOf', { count: counted.length }),
    ],
    title: t('check.everybodyAction', { what: joined([...new Set([newest.partOf?.name, rollLabel(newest)])], ' · ') }),
    detail:
      failed.length > 0
        ? t('table.whoFailed', { names: failed.flatMap(({ who }) => who).join(' · ') })
        : t('table.nobodyFailed'),
    tone: tones.includes('bad') ? 'bad' : tones.find(Boolean),
  }
}

const summary = computed(() => (entry.isFight ? fightSummary(entry) : checkSummary(entry)))
</script>

<template>
  <li class="group">
    <button type="button" class="opener" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <LogMessage
        :outcome="summary.outcome"
        :icon="Swords"
        :at="entry.newest.at"
        :tone="summary.tone"
        :is-secret="entry.newest.secret"
      >
        <b>{{ summary.title }}</b>
        <span :class="{ 'small muted': entry.isFight }">{{ summary.detail }}</span>
        <template #end>
          <span class="chevron"><component :is="isOpen ? ChevronDown : ChevronRight" /></span>
        </template>
      </LogMessage>
    </button>
    <div v-if="isOpen" class="inside">
      <template v-for="[round, ofRound] in rounds" :key="round">
        <h3 v-if="round > 0">{{ t('table.roundN', { round }) }}</h3>
        <ol>
          <LoggedRoll v-for="roll in ofRound" :key="roll.id" :roll="roll" is-in-group />
        </ol>
      </template>
    </div>
  </li>
</template>

<style scoped>
.opener {
  display: block;
  width: 100%;
}

.opener:hover b,
.chevron {
  color: var(--accent);
}

.chevron {
  width: 1.9rem;
  text-align: center;
}

.inside {
  margin: 0 0 0.4rem 0.6rem;
  padding-left: 0.7rem;
  border-left: 2px solid var(--line);
}

h3 {
  padding-top: 0.3rem;
  color: var(--muted);
  font-size: 1rem;
}
</style>
