<script setup lang="ts">
// What is left of a JK's ÉP, in the sheet's four columns. FP are hatched.
import { computed } from 'vue'
import type { SeenCharacter } from '@shared/live-table/view-types'

const { member } = defineProps<{ member: SeenCharacter }>()
const left = computed(() => Math.max(0, member.boxes - member.ep))
const share = (boxes: number): string => `${(100 * Math.max(0, boxes)) / member.boxes}%`
</script>

<template>
  <span class="wound-bar" :class="{ low: 2 * (member.ep + member.fp) > member.boxes }">
    <span class="figures">
      <b>{{ left }}</b>
      /{{ member.boxes }} ÉP
      <span v-if="member.fp > 0" class="danger">· {{ member.fp }} FP</span>
    </span>
    <span class="bar" :style="{ '--sound': share(left - member.fp), '--left': share(left) }" />
  </span>
</template>

<style scoped>
.wound-bar {
  --tone: var(--accent);
  display: grid;
  gap: 0.12em;
  line-height: 1.1;
}

.low {
  --tone: var(--danger);
}

.figures {
  white-space: nowrap;
}

.bar {
  height: 0.3em;
  background:
    linear-gradient(var(--tone) 0 0) 0 / var(--sound) no-repeat,
    repeating-linear-gradient(120deg, var(--tone) 0 0.08em, transparent 0 0.2em) 0 / var(--left) no-repeat,
    var(--line);
  mask: linear-gradient(90deg, #000 calc(100% - 0.12em), transparent 0) 0 / calc(25% + 0.03em);
}
</style>
