<script setup lang="ts">
import { computed } from 'vue'
import type { PlayersView, SeenFight } from '@shared/live-table/view-types'
import { callOnScreen, lastBlowIn } from '@shared/live-table/view/latest'
import { pictureUrl } from '../device/pictures'
import { t } from '../locales/index'
import FightOrder from '../seen/FightOrder.vue'
import { dayLabel, nameLabel, roundLabel } from '../seen/labels'
import SeenCallCard from '../seen/SeenCallCard.vue'
import PortraitMark from '../ui/PortraitMark.vue'
import SeenRollCard from '../seen/SeenRollCard.vue'
import FitBox from './FitBox.vue'
import { LARGEST_TYPE, columnsFor, listedFighters } from './layout'
import ScreenFrame from './ScreenFrame.vue'

const { shared, fight } = defineProps<{ shared: PlayersView; fight: SeenFight }>()
const onTurn = computed(() => fight.fighters.find(({ id }) => id === fight.turn))
const next = computed(() => fight.fighters.find(({ id }) => id === fight.next))
const lastBlow = computed(() => lastBlowIn(shared))
const listed = computed(() => ({ ...fight, fighters: listedFighters(fight) }))
const columns = computed(() => columnsFor(listed.value.fighters.length))
const leftOut = computed(() => fight.fighters.length - listed.value.fighters.length)
const waitingCall = computed(() => shared.call?.rows.some(({ outcome }) => !outcome) && callOnScreen(shared))
</script>

<template>
  <ScreenFrame :title="roundLabel(fight)" :above="dayLabel(shared)">
    <template #margin>
      <section v-if="onTurn" class="on-turn" :class="onTurn.camp">
        <h2 class="rubric">{{ t('seen.onTurn') }}</h2>
        <div class="who">
          <PortraitMark :name="nameLabel(onTurn)" :picture="pictureUrl(onTurn.portrait)" size="4.2em" />
          <p class="name">{{ nameLabel(onTurn) }}</p>
        </div>
      </section>
      <p v-else class="name">{{ t(fight.phase === 'initiative' ? 'fight.initiative' : 'fight.roundOver') }}</p>
      <section v-if="onTurn" class="next">
        <h2 class="rubric">{{ t('seen.next') }}</h2>
        <p class="name" :class="{ muted: !next }">{{ next ? nameLabel(next) : t('fight.nextRound') }}</p>
      </section>
      <section v-if="waitingCall">
        <h2 class="rubric">{{ t('commands.called') }}</h2>
        <SeenCallCard :call="waitingCall" :party="shared.party" />
      </section>
      <section v-if="lastBlow">
        <h2 class="rubric">{{ t('seen.lastBlow') }}</h2>
        <SeenRollCard :roll="lastBlow" />
      </section>
    </template>
    <FitBox class="order" :largest="LARGEST_TYPE[columns]" :smallest="0.6">
      <FightOrder :fight="listed" :party="shared.party" :columns="columns" is-unmarked />
      <p v-if="leftOut > 0" class="muted more">{{ t('seen.notListed', { count: leftOut }) }}</p>
    </FitBox>
  </ScreenFrame>
</template>

<style scoped>
section {
  --verdict: 1.7em;
}

.who {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2em 0.6em;
  color: var(--accent);
}

.foe .who {
  --accent: var(--danger);
  --accent-wash: var(--danger-wash);
}

.name {
  font: 700 1.5em/1.05 var(--serif);
  font-variant-numeric: lining-nums;
  overflow-wrap: anywhere;
}

/* It goes under the portrait rather than break a word. */
.who .name {
  flex: 1 1 min-content;
  max-width: 100%;
  overflow-wrap: break-word;
}

.next .name {
  font-size: 1.2em;
}

.order {
  --around: auto;
}

.more {
  margin-top: 0.3em;
  text-align: right;
}
</style>
