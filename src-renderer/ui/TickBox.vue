<script setup lang="ts">
defineProps<{ label?: string }>()
const ticked = defineModel<boolean>({ default: false })
</script>

<template>
  <label class="tick">
    <input v-model="ticked" type="checkbox" />
    <slot>{{ label }}</slot>
  </label>
</template>
