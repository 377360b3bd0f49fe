<script setup lang="ts">
import { chanceText } from '../locales/index'

defineProps<{ label: string; bars: { label: string | number; chance: number; current?: boolean }[] }>()
</script>

<template>
  <figure>
    <div
      class="bars"
      role="img"
      :aria-label="`${label}: ${bars.map((bar) => `${bar.label}: ${chanceText(bar.chance)}`).join(', ')}`"
    >
      <div v-for="bar in bars" :key="bar.label" class="bar" :class="{ current: bar.current }">
        <span class="muted">{{ chanceText(bar.chance) }}</span>
        <span class="fill" :style="{ height: `${bar.chance * 2.6}rem` }" />
        <b>{{ bar.label }}</b>
      </div>
    </div>
    <figcaption class="caption">{{ label }}</figcaption>
  </figure>
</template>

<style scoped>
.bars {
  display: flex;
  align-items: flex-end;
  gap: 2px;
  height: 4.7rem;
  font-size: 0.75rem;
}

.bar {
  display: grid;
  flex: 1;
  min-width: 2.1rem;
  text-align: center;
}

.fill {
  min-height: 1px;
  border-radius: 2px 2px 0 0;
  background: var(--edge);
}

.current .fill {
  background: var(--accent);
}

figcaption {
  text-align: center;
}
</style>
