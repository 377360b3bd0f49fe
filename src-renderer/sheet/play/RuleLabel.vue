<script setup lang="ts">
// Every name of the rules on the play view goes through here. With `action`, clicking the name does that.
defineProps<{
  kind: 'attribute' | 'skill' | 'fortely' | 'melee' | 'ranged'
  id: string
  name: string
  action?: string
}>()
const emit = defineEmits<{ act: [] }>()
</script>

<template>
  <button v-if="action" type="button" class="rule-label" :aria-label="action" :title="action" @click="emit('act')">
    {{ name }}
    <slot />
  </button>
  <span v-else class="rule-label">{{ name }}</span>
</template>

<style scoped>
.rule-label {
  overflow-wrap: anywhere;
}

button:hover {
  color: var(--accent);
}
</style>
