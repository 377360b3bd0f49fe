<script setup lang="ts">
import { computed } from 'vue'
import type { SeenRoll } from '@shared/live-table/view-types'
import { tellSeenRoll } from '@shared/wording/seen'
import { language } from '../locales/index'
import SeenDice from './SeenDice.vue'

const { roll } = defineProps<{ roll: SeenRoll }>()
const told = computed(() => tellSeenRoll(roll, language.value))
</script>

<template>
  <div class="seen-roll" :class="told.tone">
    <p class="title">{{ told.title }}</p>
    <p v-if="told.subject">{{ told.subject }}</p>
    <SeenDice class="lesser" :dice="roll.dice" />
    <p v-if="told.verdict || told.details.length > 0">
      <b v-if="told.verdict" class="verdict">{{ told.verdict }}</b>
      {{ told.verdict && told.details[0] ? `· ${told.details[0]}` : told.details[0] }}
    </p>
    <p v-for="(detail, index) in told.details.slice(1)" :key="index">{{ detail }}</p>
  </div>
</template>

<style scoped>
.seen-roll {
  display: grid;
  gap: 0.15em;
  padding: 0.45em 0.65em;
  border-left: 0.2em solid var(--tone, var(--edge));
  border-radius: 0.2em;
  background: var(--sunken);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.good {
  --tone: var(--accent);
  background: var(--accent-wash);
}

.bad {
  --tone: var(--danger);
  background: var(--danger-wash);
}

.title,
.verdict {
  font: 700 1.1em/1.1 var(--serif);
  font-variant-numeric: lining-nums;
}

.verdict {
  margin-right: 0.15em;
  color: var(--tone);
  font-size: var(--verdict, 1.3em);
}

.lesser {
  font-size: 0.9em;
}
</style>
