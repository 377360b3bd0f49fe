<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import type { Encounter } from '@shared/game/fight/schema'
import { t } from '../locales/index'
import LootOffer from '../money/LootOffer.vue'
import SectionCard from '../ui/SectionCard.vue'
import { playAgain } from './moves'
import { eventLabel } from './steps'

const { encounter } = defineProps<{ encounter: Encounter }>()
const ending = computed(() => encounter.story.findLast(({ kind }) => kind === 'ended'))
</script>

<template>
  <SectionCard :title="eventLabel(encounter, ending ?? { kind: 'ended', round: encounter.round })">
    <LootOffer />
    <div>
      <button type="button" class="button" @click="playAgain">
        <RotateCcw />
        {{ t('selection.playAgain') }}
      </button>
    </div>
  </SectionCard>
</template>
