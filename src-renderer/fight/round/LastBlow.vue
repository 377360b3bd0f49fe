<script setup lang="ts">
// What has just happened, and what of it is the KM's to decide.
import { computed } from 'vue'
import { ALWAYS_STICKS } from '@shared/game/fight/catalog/weapon-notes'
import type { KmQuestion, FightEvent } from '@shared/game/fight/schema'
import { describeAsk } from '@shared/wording/fights'
import { showHarm } from '../../harm/actions'
import { language, t } from '../../locales/index'
import RerollButton from '../../szilank/RerollButton.vue'
import { useRerolls } from '../../szilank/rerolls'
import { useFight } from '../fight'
import { joined } from '../../ui/joined'
import { eventFiguresLabel, eventsLabel } from '../steps'
import { answersTo } from './answers'

const MOST_SHOWN = 4
const BY_HAND: FightEvent['kind'][] = ['joined', 'left', 'returned', 'passed', 'overruled', 'healed']
/** These have a banner of their own. */
const isToldElsewhere = ({ order, kind }: FightEvent): boolean => order !== undefined || kind === 'dying'

const fight = useFight()
const events = computed(() => {
  const recent = fight.encounter?.story.filter((event) => !isToldElsewhere(event)).slice(-MOST_SHOWN) ?? []
  const blow = recent.slice(recent.findLastIndex(({ harm, dice }) => harm ?? dice))
  // What the KM has done by hand since is no part of that blow.
  const isApart = ({ kind, who }: FightEvent): boolean =>
    blow[0]?.kind === 'cast' && (kind === 'fell' || kind === 'returned')
      ? false
      : BY_HAND.includes(kind) || (kind === 'fell' && who !== blow[0]?.whom)
  return blow.slice(Math.max(0, blow.findLastIndex(isApart)))
})

function askLabel(ask: KmQuestion, { harm, sticksOn = ALWAYS_STICKS }: FightEvent): string {
  if (ask === 'stuck' && sticksOn < ALWAYS_STICKS) return t('fight.mayStick', { most: sticksOn })
  const target = ask === 'riding' ? fight.context.rules.edition.fights.ridingTarget?.(harm?.ep ?? 0) : undefined
  return target === undefined ? describeAsk(ask, language.value) : t('harm.saddleCheck', { target })
}

/** Those who have been thrown, and whose fall has not been marked since. */
const thrown = computed(() =>
  events.value.flatMap(({ kind, who }) => (kind === 'unhorsed' && who !== undefined ? [who] : [])),
)

const isAnswered = (ask: KmQuestion): boolean =>
  ask === 'victory' && events.value.some(({ kind }) => kind === 'victory')
</script>

<template>
  <section
    v-if="fight.encounter && events.length > 0"
    class="banner"
    aria-live="polite"
    :aria-label="t('fight.lastBlow')"
  >
    <p>{{ eventsLabel(fight.encounter, events) }}</p>
    <p class="small muted">{{ joined(events.map(eventFiguresLabel), ' · ') }}</p>
    <RerollButton :character-id="useRerolls().rollerInFight()" />
    <template v-for="(event, index) in events" :key="index">
      <p v-for="ask in event.asks?.filter((each) => !isAnswered(each))" :key="ask" class="row small">
        <b class="grow">{{ askLabel(ask, event) }}</b>
        <button
          v-for="{ label, take } in answersTo(ask, event)"
          :key="label"
          type="button"
          class="button compact"
          @click="take"
        >
          {{ label }}
        </button>
      </p>
    </template>
    <p v-if="thrown.length > 0">
      <button type="button" class="button compact" @click="showHarm({ fighterIds: thrown, cause: 'mount' })">
        {{ t('harm.markFall') }}
      </button>
    </p>
  </section>
</template>
