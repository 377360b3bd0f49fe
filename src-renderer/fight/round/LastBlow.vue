<script setup lang="ts">
// What has just happened, and what of it is the KM's to decide.
import { computed } from 'vue'
import { claimVictory } from '@shared/game/fight/course'
import type { FighterId } from '@shared/game/fight/schema'
import { describeAsk } from '@shared/wording/fights'
import { language, t } from '../../locales/index'
import { useFight } from '../fight'
import { figuresOf, toldTogether } from '../steps'

const MOST_SHOWN = 3

const fight = useFight()
const events = computed(() => {
  const recent = fight.encounter?.story.slice(-MOST_SHOWN) ?? []
  return recent.slice(recent.findLastIndex(({ harm, dice }) => harm ?? dice))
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
    <p v-if="events[0]" class="small muted">{{ figuresOf(events[0]) }}</p>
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
