<script setup lang="ts">
// The button and the die boxes, with what came of them right beside.
import type { Camp } from '@shared/game/table/camps'
import type { TypedFaces } from '@shared/game/table/dice'
import type { Die, RollRecord } from '@shared/game/table/schema'
import DiceTray from './DiceTray.vue'
import RollOutcome from './RollOutcome.vue'

/** Without `dice` there is nothing left to roll. */
defineProps<{ dice?: Die[]; label?: string; record?: RollRecord & { id?: string }; camp: Camp; text?: string }>()
const emit = defineEmits<{ throw: [typed: TypedFaces] }>()
</script>

<template>
  <div v-if="dice || record" class="roll-box">
    <DiceTray v-if="dice" stacked :dice="dice" :label="label" @throw="emit('throw', $event)" />
    <RollOutcome :record="record" :camp="camp" :text="text" />
  </div>
</template>

<style scoped>
.roll-box {
  display: grid;
  gap: 0.5rem;
}

.roll-box:has(> form) {
  grid-template-columns: minmax(6.6rem, 30%) minmax(0, 1fr);
}
</style>
