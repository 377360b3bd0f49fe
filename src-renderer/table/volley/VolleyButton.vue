<script setup lang="ts">
import { volleyItems } from './actions'
</script>

<template>
  <button v-for="{ label, run } in volleyItems()" :key="label" type="button" class="button compact" @click="run()">
    {{ label }}
  </button>
</template>

<style scoped>
.button {
  align-self: start;
}
</style>
