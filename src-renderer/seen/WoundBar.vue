<script setup lang="ts">
// What is left of a JK's ÉP, in the sheet's four columns. FP take boxes too, as on the sheet, and are hatched.
import { computed } from 'vue'
import type { SeenCharacter } from '@shared/live-table/view-types'

const { member } = defineProps<{ member: SeenCharacter }>()
const unwounded = computed(() => Math.max(0, member.boxes - member.ep))
const left = computed(() => Math.max(0, unwounded.value - member.fp))
const share = (boxes: number): string => `${(100 * Math.max(0, boxes)) / member.boxes}%`
</script>

<template>
  <span class="wound-bar" :class="{ low: 2 * (member.ep + member.fp) > member.boxes }">
    <span class="figures">
      <b>{{ `${left}/${member.boxes} ÉP` }}</b>
      <span v-if="member.fp > 0" class="danger">{{ member.fp }} FP</span>
    </span>
    <span class="bar">
      <span class="sound" :style="{ width: share(left) }" />
      <span class="tired" :style="{ width: share(unwounded - left) }" />
    </span>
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
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 0.5em;
  white-space: nowrap;
}

.bar {
  display: flex;
  height: 0.3em;
  background: var(--line);
  mask: linear-gradient(90deg, #000 calc(100% - 0.12em), transparent 0) 0 / calc(25% + 0.03em);
}

.sound {
  background: var(--tone);
}

.tired {
  background: repeating-linear-gradient(120deg, var(--tone) 0 0.08em, transparent 0 0.2em);
}
</style>
