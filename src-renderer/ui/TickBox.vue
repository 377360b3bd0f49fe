<script setup lang="ts">
defineProps<{ label?: string }>()
const ticked = defineModel<boolean>({ default: false })
</script>

<template>
  <label class="tick">
    <input v-model="ticked" type="checkbox" :aria-label="$slots.default && label" />
    <slot>{{ label }}</slot>
  </label>
</template>
