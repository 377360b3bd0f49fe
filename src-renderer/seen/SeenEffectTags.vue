<script setup lang="ts">
// A JK's open effects, after the word for one who cannot act.
import { computed } from 'vue'
import { effectLabel } from '@shared/game/effects/effects'
import type { SeenCharacter } from '@shared/live-table/view-types'
import { t } from '../locales/index'

const { member } = defineProps<{ member: SeenCharacter }>()
const incapacity = computed(() => member.condition !== 'unhurt' && member.condition !== 'hurt' && member.condition)
</script>

<template>
  <span v-if="incapacity || member.effects.length > 0" class="effect-tags">
    <b v-if="incapacity" class="danger">{{ t(`game.${incapacity}`) }}</b>
    <span v-for="(effect, index) in member.effects" :key="index">{{ effectLabel(effect) }}</span>
  </span>
</template>

<style scoped>
.effect-tags {
  color: var(--muted);
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.effect-tags > :not(:last-child)::after {
  content: '\a0· ';
}
</style>
