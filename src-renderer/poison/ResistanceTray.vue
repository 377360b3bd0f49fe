<script setup lang="ts">
// The odds of those who are about to resist, and their dice.
import { diceOfCheck, type TypedFaces } from '@shared/game/table/dice'
import { chanceText, t } from '../locales/index'
import { displayName } from '../roster/display-name'
import DiceTray from '../table/dice/DiceTray.vue'
import ExplainedValue from '../ui/ExplainedValue.vue'
import type { DueResistance } from './dosing'

defineProps<{ resistances: DueResistance[]; label?: string; namesPoisons?: boolean }>()
const emit = defineEmits<{ throw: [typed: TypedFaces] }>()
</script>

<template>
  <div class="stack tight">
    <div class="odds">
      <p v-for="{ character, copy, pending, check } in resistances" :key="copy ?? character.id" class="row">
        <b class="grow clip">{{ displayName(character) }}</b>
        <span v-if="namesPoisons" class="muted clip">{{ pending.name }}:</span>
        <ExplainedValue :label="t('poison.resistance')" :of="check.rolls[0].base" />
        <span>+ k{{ check.faces }}, {{ t('check.against', { target: pending.dose.strength }) }}</span>
        <b>{{ t('poison.chance', { chance: chanceText(check.chance) }) }}</b>
      </p>
    </div>
    <DiceTray
      :dice="resistances.flatMap(({ check }) => diceOfCheck(check))"
      :subjects="resistances.map(({ character }) => displayName(character))"
      :label="label"
      @throw="emit('throw', $event)"
      @submit.stop
    />
  </div>
</template>

<style scoped>
.odds {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(26rem, 1fr));
  gap: 0.2rem 2rem;
}
</style>
