<script setup lang="ts">
// A folded round is not put into words, so that a blow does not word the whole story again.
import { shallowRef } from 'vue'
import type { Encounter, FightEvent } from '@shared/game/fight/schema'
import { t } from '../locales/index'
import { eventLabel } from './steps'
import StoryLine from './StoryLine.vue'

const { startsOpen } = defineProps<{ encounter: Encounter; round: number; events: FightEvent[]; startsOpen: boolean }>()
const isOpen = shallowRef(startsOpen)
</script>

<template>
  <details :open="isOpen" @toggle="isOpen = $event.newState === 'open'">
    <summary>{{ round > 0 ? t('fight.roundN', { round }) : t('fight.prepare') }}</summary>
    <ol v-if="isOpen" class="small">
      <StoryLine
        v-for="(event, index) in events"
        :key="event.uid ?? index"
        :event="event"
        :text="event.order ? t('fight.initiative') : eventLabel(encounter, event)"
        :order="event.order && eventLabel(encounter, event)"
      />
    </ol>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
  font-weight: 600;
}
</style>
