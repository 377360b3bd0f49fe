<script setup lang="ts">
defineProps<{ label?: string; disabled?: boolean }>()
const ticked = defineModel<boolean>({ default: false })
</script>

<template>
  <label class="tick">
    <input v-model="ticked" type="checkbox" :disabled="disabled" :aria-label="$slots.default && label" />
    <slot>{{ label }}</slot>
  </label>
</template>
