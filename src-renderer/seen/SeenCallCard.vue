<script setup lang="ts">
// The KM's call for a roll: who has rolled what, and who is yet to.
import { computed } from 'vue'
import { outcomeForParty } from '@shared/game/table/camps'
import type { SeenCall, SeenCharacter } from '@shared/live-table/view-types'
import { describeOutcome } from '@shared/wording/roll-outcome'
import { describeSeenSubject } from '@shared/wording/seen'
import { language, t } from '../locales/index'

const { call, party } = defineProps<{ call: SeenCall; party: SeenCharacter[] }>()
const rows = computed(() =>
  call.rows.map(({ characterId, outcome, dice }) => {
    const die = dice.find(({ role }) => role === 'roll')
    return {
      id: characterId,
      name: party.find(({ id }) => id === characterId)?.name,
      total: die && die.face + (die.bonus ?? 0),
      word: describeOutcome({ verdict: outcome }, language.value)[0] ?? t('seen.toRoll'),
      tone: outcome ? outcomeForParty(outcome, 'friend') : 'muted',
    }
  }),
)
</script>

<template>
  <div class="seen-call">
    <p class="title">
      {{ describeSeenSubject(call.about, language) }}
      <template v-if="call.target !== undefined">({{ t('check.against', { target: call.target }) }})</template>
    </p>
    <ul>
      <li v-for="{ id, name, total, word, tone } in rows" :key="id">
        <span class="grow">{{ name }}</span>
        <b>{{ total }}</b>
        <span class="word" :class="tone">{{ word }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.title {
  margin-bottom: 0.2em;
  font: 700 1.15em/1.1 var(--serif);
  font-variant-numeric: lining-nums;
  overflow-wrap: anywhere;
}

li {
  display: flex;
  align-items: baseline;
  gap: 0.5em;
  padding: 0.15em 0;
  border-top: 1px solid var(--line);
  line-height: 1.15;
}

.word {
  min-width: 3.2em;
  text-align: right;
}

.good,
.bad {
  color: var(--accent);
  font-weight: 600;
}

.bad {
  color: var(--danger);
}
</style>
