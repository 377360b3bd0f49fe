<script setup lang="ts">
// A character's picture, or its initials. The name always stands beside it, so it is not read out.
import { computed } from 'vue'
import { initialsOf } from './initials'

const { name, size = '2rem' } = defineProps<{ name: string; picture?: string; size?: string }>()
const initials = computed(() => initialsOf(name))
</script>

<template>
  <img v-if="picture" class="portrait-mark" :style="{ fontSize: size }" :src="picture" alt="" />
  <span v-else class="portrait-mark" :style="{ fontSize: size }" :data-initials="initials" aria-hidden="true" />
</template>

<style scoped>
.portrait-mark {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1em;
  height: 1em;
  border: 1px solid var(--edge);
  border-radius: 50%;
  background: var(--accent-wash);
  object-fit: cover;
  object-position: top;
}

.portrait-mark::before {
  content: attr(data-initials);
  color: var(--accent);
  font: 700 0.42em/1 var(--serif);
  font-variant-numeric: lining-nums;
}
</style>
