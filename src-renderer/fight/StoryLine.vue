<script setup lang="ts">
// One line of the story. Its dice and sums open on a click.
import { computed } from 'vue'
import type { FightEvent } from '@shared/game/fight/schema'
import { eventFiguresLabel } from './steps'

const { event, order } = defineProps<{ event: FightEvent; text: string; order?: string }>()
const figures = computed(() => order ?? eventFiguresLabel(event))
</script>

<template>
  <li :class="{ fall: event.kind === 'fell' }">
    <details v-if="figures">
      <summary>{{ text }}</summary>
      <p class="muted">{{ figures }}</p>
    </details>
    <template v-else>{{ text }}</template>
  </li>
</template>

<style scoped>
li {
  padding-block: 0.3rem;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}

.fall {
  font-weight: 600;
}

summary {
  list-style: none;
  cursor: pointer;
}

summary::after {
  content: '\a0▸' / '';
  color: var(--muted);
}

[open] > summary::after {
  content: '\a0▾' / '';
}
</style>
