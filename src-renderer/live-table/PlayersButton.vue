<script setup lang="ts">
// The way to the players' screen and phones, which also shows that the table is open.
import { Smartphone } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../locales/index'
import { showPlayers } from './actions'
import { campaignElsewhere, liveStatus } from './status'

/** A `compact` one has no room for words. */
defineProps<{ compact?: boolean }>()
const present = computed(() => liveStatus.value.seats.filter(({ devices }) => devices > 0).length)
const label = computed(() => {
  if (!liveStatus.value.open) return t('live.title')
  return t(campaignElsewhere() ? 'live.isOpenElsewhere' : 'live.isOpen', { count: present.value })
})
</script>

<template>
  <button
    type="button"
    class="row players"
    :class="{ open: liveStatus.open, compact }"
    :title="label"
    @click="showPlayers"
  >
    <Smartphone />
    <span :class="{ 'visually-hidden': compact }">{{ label }}</span>
  </button>
</template>

<style scoped>
.players {
  width: 100%;
  padding: 0.3rem 0.5rem;
  border: none;
  border-radius: 5px;
  background: none;
  color: inherit;
  font: inherit;
  font-weight: 600;
  text-align: left;
  cursor: pointer;
}

.compact {
  justify-content: center;
  width: 2rem;
  height: 2rem;
  padding: 0;
}

.players:hover {
  background: var(--surface);
  color: var(--accent);
}

.players.open {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
