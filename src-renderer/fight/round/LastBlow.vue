<script setup lang="ts">
// What has just happened, and what of it is the KM's to decide.
import { computed } from 'vue'
import { claimVictory } from '@shared/game/fight/course'
import type { FightEvent, FighterId } from '@shared/game/fight/schema'
import { describeAsk } from '@shared/wording/fights'
import { language, t } from '../../locales/index'
import { joined } from '../../sheet/labels'
import { useFight } from '../fight'
import { figuresOf, toldTogether } from '../steps'

const MOST_SHOWN = 3
const BY_HAND: FightEvent['kind'][] = ['joined', 'left', 'returned', 'passed', 'overruled']

const fight = useFight()
const events = computed(() => {
  const recent = fight.encounter?.story.slice(-MOST_SHOWN) ?? []
  const blow = recent.slice(recent.findLastIndex(({ harm, dice }) => harm ?? dice))
  // What the KM has done by hand since is no part of that blow.
  const isApart = ({ kind, who }: FightEvent): boolean =>
    BY_HAND.includes(kind) || (kind === 'fell' && who !== blow[0]?.whom)
  return blow.slice(Math.max(0, blow.findLastIndex(isApart)))
})
const isClaimed = computed(() => events.value.some(({ kind }) => kind === 'victory'))
const grant = (id: FighterId): void => fight.act((now) => claimVictory(fight.arena, now, id))
</script>

<template>
  <section
    v-if="fight.encounter && events.length > 0"
    class="banner"
    aria-live="polite"
    :aria-label="t('fight.lastBlow')"
  >
    <p>{{ toldTogether(fight.encounter, events) }}</p>
    <p class="small muted">{{ joined(events.map(figuresOf), ' · ') }}</p>
    <template v-for="({ asks, who }, index) in events" :key="index">
      <p v-for="ask in asks" :key="ask" class="row small">
        <b class="grow">{{ describeAsk(ask, language) }}</b>
        <button v-if="ask === 'victory' && who && !isClaimed" type="button" class="button compact" @click="grant(who)">
          {{ t('fight.claimVictory') }}
        </button>
      </p>
    </template>
  </section>
</template>
