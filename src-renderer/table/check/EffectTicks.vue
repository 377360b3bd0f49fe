<script setup lang="ts">
// E8: where a status of one who rolls leaves it to the KM whether it counts.
import { computed } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { ticksOnCheck } from '@shared/game/effects/on-checks'
import type { Side } from '@shared/game/table/schema'
import { describeEffect } from '@shared/wording/terms'
import { useRules } from '../../app/rules'
import { language, say } from '../../locales/index'
import TickBox from '../../ui/TickBox.vue'
import { traitsOfSide } from './traits'

const { side, rollers } = defineProps<{ side: Side; rollers: Character[] }>()
const emit = defineEmits<{ change: [changes: Partial<Side>] }>()
const rules = useRules()

const ticks = computed(() => {
  const traits = traitsOfSide(rules.rulebook, side)
  const all = rollers.flatMap((character) => ticksOnCheck({ rules: rules.rulebook, character }, traits))
  return new Map(all.map((tick) => [tick.key, tick]))
})

function set(key: string, isTicked: boolean): void {
  emit('change', { ticked: [...(side.ticked ?? []).filter((other) => other !== key), ...(isTicked ? [key] : [])] })
}
</script>

<template>
  <div v-if="ticks.size > 0" class="stack ticks small">
    <TickBox
      v-for="[key, { label, term }] in ticks"
      :key="key"
      :model-value="side.ticked?.includes(key)"
      @update:model-value="set(key, $event)"
    >
      <span class="grow">
        <b>{{ term.name }}:</b>
        {{ say(label) }} ({{ describeEffect(term, language) }})
      </span>
    </TickBox>
  </div>
</template>

<style scoped>
.ticks {
  gap: 0;
}
</style>
