<script setup lang="ts">
// The chance of a blow or a Manőver, with what it rests on; or why it cannot be tried.
import { chanceText } from '../../locales/index'

defineProps<{ chance: number; obstacle?: string }>()
</script>

<template>
  <div class="row" role="status">
    <p v-if="obstacle" class="grow banner danger">{{ obstacle }}</p>
    <template v-else>
      <b class="chance" :class="{ danger: chance === 0 }">{{ chanceText(chance) }}</b>
      <p class="grow small"><slot /></p>
    </template>
  </div>
</template>

<style scoped>
.chance {
  min-width: 3.2rem;
  font-size: 1.55rem;
  line-height: 1;
}

.small {
  line-height: 1.25;
}
</style>
