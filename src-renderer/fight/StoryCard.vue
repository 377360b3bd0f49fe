<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed, onUnmounted, shallowRef } from 'vue'
import type { Encounter } from '@shared/game/fight/schema'
import { storyByRounds } from '@shared/game/fight/view/view'
import { t } from '../locales/index'
import { copyFight } from '../share/copy-text'
import IconButton from '../ui/IconButton.vue'
import SectionCard from '../ui/SectionCard.vue'
import StoryRound from './StoryRound.vue'

const { encounter } = defineProps<{ encounter: Encounter }>()
const isOver = computed(() => encounter.phase === 'ended')
/** In a low window the running round's lines are out of sight, and would only slow each blow. */
const tallWindow = matchMedia('(min-height: 900px)')
const isWindowTall = shallowRef(tallWindow.matches)
tallWindow.onchange = ({ matches }) => (isWindowTall.value = matches)
onUnmounted(() => (tallWindow.onchange = null))
const startsOpen = (round: number): boolean => isOver.value || (isWindowTall.value && round === encounter.round)

/** While the fight runs, the latest comes first. */
const rounds = computed(() => {
  const told = storyByRounds(encounter)
  return isOver.value ? told : told.map(({ round, events }) => ({ round, events: events.toReversed() })).reverse()
})
</script>

<template>
  <SectionCard :title="t('fight.story')">
    <template #aside>
      <IconButton :icon="Copy" :label="t('seen.copySummary')" @click="copyFight(encounter.id)" />
    </template>
    <StoryRound
      v-for="{ round, events } in rounds"
      :key="`${round}/${startsOpen(round)}`"
      :starts-open="startsOpen(round)"
      :encounter="encounter"
      :round="round"
      :events="events"
    />
  </SectionCard>
</template>
