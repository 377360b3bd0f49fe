<script setup lang="ts">
// A name that is cut short in its middle, since copies and numbered guards differ only at the end.
import { computed } from 'vue'
import { splitName } from './split-name'

const { name } = defineProps<{ name: string }>()
const parts = computed(() => splitName(name))
</script>

<template>
  <span class="clipped-name" :title="name">
    <span class="clip">{{ parts.start }}</span>
    <span v-if="parts.end" class="clip end">{{ parts.end }}</span>
  </span>
</template>

<style scoped>
.clipped-name {
  display: flex;
  min-width: 0;
}

.end {
  flex: none;
  max-width: 75%;
  white-space: pre;
}
</style>
