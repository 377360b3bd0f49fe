<script setup lang="ts">
// The frame of a line of the log: the outcome, what happened, and when.
import { EyeOff } from '@lucide/vue'
import type { Component } from 'vue'
import { t, timeOfDay } from '../../locales/index'
import type { Tone } from './tone'

/** The first of `outcome` is the large one. The icon stands in where there is none. */
defineProps<{ outcome: string[]; icon: Component; at: string; tone?: Tone; isSecret?: boolean }>()
</script>

<template>
  <span class="message">
    <span class="outcome" :class="tone">
      <b v-if="outcome[0]">{{ outcome[0] }}</b>
      <component :is="icon" v-else />
      <span v-for="part in outcome.slice(1)" :key="part" class="small">{{ part }}</span>
    </span>
    <span class="body"><slot /></span>
    <span class="row aside">
      <span v-if="isSecret" class="chip secret">
        <EyeOff />
        {{ t('table.secretRoll') }}
      </span>
      <time class="small muted" :datetime="at">{{ timeOfDay(at) }}</time>
      <slot name="end" />
    </span>
  </span>
</template>

<style scoped>
.message {
  display: grid;
  grid-template-columns: 6.4rem minmax(0, 1fr) auto;
  align-items: start;
  gap: 0.7rem;
  padding-block: 0.35rem;
}

.outcome {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-height: 2.6rem;
  padding: 0.15rem 0.3rem;
  border-radius: 8px;
  background: var(--sunken);
  line-height: 1.1;
  text-align: center;
  overflow-wrap: anywhere;
}

.outcome b {
  font: 700 1.15rem/1.1 var(--serif);
  font-variant-numeric: lining-nums;
}

.good {
  background: var(--accent-wash);
  color: var(--accent);
}

.bad {
  background: var(--danger-wash);
  color: var(--danger);
}

.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-self: center;
  overflow-wrap: anywhere;
}

.aside {
  gap: 0.3rem;
  min-height: 1.9rem;
}

.secret {
  border: 1px dashed var(--edge);
  background: none;
}
</style>
