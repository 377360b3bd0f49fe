<script setup lang="ts">
// Folded while the fight runs, so that a blow does not put the whole story into words again.
import { shallowRef } from 'vue'
import type { Encounter, FightEvent } from '@shared/game/fight/schema'
import { t } from '../locales/index'
import { eventFiguresLabel, eventLabel } from './steps'

const { encounter } = defineProps<{ encounter: Encounter; round: number; events: FightEvent[] }>()
const isOpen = shallowRef(encounter.phase === 'ended')
</script>

<template>
  <details :open="isOpen" @toggle="isOpen = $event.newState === 'open'">
    <summary>{{ round > 0 ? t('fight.roundN', { round }) : t('fight.prepare') }}</summary>
    <ol v-if="isOpen" class="rows small">
      <li v-for="(event, index) in events" :key="index" :class="{ danger: event.kind === 'fell' }">
        {{ eventLabel(encounter, event) }}
        <span class="muted">{{ eventFiguresLabel(event) }}</span>
      </li>
    </ol>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
  font-weight: 700;
}

li > span {
  display: block;
}

li {
  overflow-wrap: anywhere;
}
</style>
