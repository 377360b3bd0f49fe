<script setup lang="ts">
// The odds of those who are about to resist, and their dice.
import { diceOfCheck, type TypedFaces } from '@shared/game/table/dice'
import { percent, t } from '../locales/index'
import { displayName } from '../roster/display-name'
import DiceTray from '../table/dice/DiceTray.vue'
import ExplainedValue from '../ui/ExplainedValue.vue'
import type { Resistance } from './dosing'

defineProps<{ resistances: Resistance[]; label?: string }>()
const emit = defineEmits<{ throw: [typed: TypedFaces] }>()
</script>

<template>
  <div class="stack tight">
    <p v-for="{ character, pending, check } in resistances" :key="character.id" class="row">
      <b class="grow clip">{{ displayName(character) }}</b>
      <span class="muted">{{ pending.name }}:</span>
      <ExplainedValue :label="t('poison.resistance')" :of="check.rolls[0].base" />
      <span>+ k{{ check.faces }}, {{ t('check.against', { target: pending.dose.strength }) }}</span>
      <b>{{ t('poison.chance', { chance: percent(check.chance) }) }}</b>
    </p>
    <DiceTray
      :dice="resistances.flatMap(({ check }) => diceOfCheck(check))"
      :subjects="resistances.map(({ character }) => displayName(character))"
      :label="label"
      @throw="emit('throw', $event)"
      @submit.stop
    />
  </div>
</template>
