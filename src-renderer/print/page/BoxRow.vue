<script setup lang="ts">
defineProps<{ boxes: [label: string, value?: string | number][] }>()
</script>

<template>
  <div class="boxes">
    <div v-for="[label, value] in boxes" :key="label" class="box">
      <span class="small">{{ label }}</span>
      <span class="figure">{{ value }}</span>
    </div>
  </div>
</template>
