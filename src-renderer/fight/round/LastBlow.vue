<script setup lang="ts">
// What has just happened, and what of it is the KM's to decide.
import { computed, onMounted } from 'vue'
import { ALWAYS_STICKS } from '@shared/game/fight/catalog/weapon-notes'
import type { Encounter, KmQuestion, FightEvent } from '@shared/game/fight/schema'
import { latestEvents } from '@shared/game/fight/view/outcome'
import { describeAsk } from '@shared/wording/fights'
import { showHarm } from '../../harm/actions'
import { language, t } from '../../locales/index'
import RerollButton from '../../szilank/RerollButton.vue'
import { useRerolls } from '../../szilank/rerolls'
import OutcomeCard from '../blow/OutcomeCard.vue'
import { useFight } from '../fight'
import { answersTo } from './answers'

/** Of the log's entries, enough to hold the fight's last step. */
const LOOKED_BACK = 3

const { encounter } = defineProps<{ encounter: Encounter }>()
const fight = useFight()
const events = computed(() => latestEvents(encounter))
onMounted(() => fight.context.rules.edition.tables.szilank.rerolls && useRerolls().loadLatest(LOOKED_BACK))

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
  <OutcomeCard :encounter="encounter" :events="events">
    <div class="reroll"><RerollButton :character-id="useRerolls().rollerInFight()" /></div>
    <template v-for="(event, index) in events" :key="index">
      <p v-for="ask in event.asks?.filter((each) => !isAnswered(each))" :key="ask" class="row wrap small">
        <b>{{ askLabel(ask, event) }}</b>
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
  </OutcomeCard>
</template>

<style scoped>
.reroll:not(:has(*)) {
  display: none;
}
</style>
