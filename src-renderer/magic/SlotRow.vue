<script setup lang="ts">
// The Rekeszek: a ticked one is full.
import { computed } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { spentSlots, freeStrength } from '@shared/game/magic/slots'
import { MINUTES_IN } from '@shared/game/time/clock'
import { isSeat } from '../app/bridge'
import { t } from '../locales/index'
import { showTimePasses } from '../time/actions'
import RuleCaption from '../lookup/RuleCaption.vue'
import TickBox from '../ui/TickBox.vue'

const { slots, character } = defineProps<{ slots: number[]; character: Character }>()
const emit = defineEmits<{ change: [spent: number[]] }>()
const spent = computed(() => spentSlots(character))
const free = computed(() => freeStrength(slots))

function fill(place: number, isFull: boolean): void {
  const others = spent.value.filter((other) => other !== place)
  emit('change', isFull ? others : [...others, place].sort())
}
</script>

<template>
  <div class="field" role="group" :aria-label="t('magic.slots')">
    <p class="caption"><RuleCaption :text="t('magic.slots')" /></p>
    <div class="row wrap">
      <TickBox
        v-for="(strength, place) in slots"
        :key="place"
        :label="t('magic.slot', { strength })"
        :model-value="!spent.includes(place)"
        :disabled="isSeat && spent.includes(place)"
        @update:model-value="fill(place, $event)"
      />
      <span v-if="free > 0" class="small muted">{{ t('magic.freeUpTo', { strength: free }) }}</span>
      <button
        v-if="!isSeat"
        type="button"
        class="button compact"
        :disabled="spent.length === 0"
        @click="showTimePasses({ ids: [character.id], minutes: MINUTES_IN.hours })"
      >
        {{ t('magic.hourPasses') }}
      </button>
    </div>
  </div>
</template>
