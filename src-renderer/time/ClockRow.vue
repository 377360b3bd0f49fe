<script setup lang="ts">
// The campaign's day and hour, and the way to move them.
import { Clock, Hourglass } from '@lucide/vue'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import { showClock, showTimePasses } from './actions'
import { clockLabel, clockNow } from './clock'
</script>

<template>
  <div class="row" role="group" :aria-label="t('time.clock')">
    <button type="button" class="row grow now" :title="t('time.setClock')" @click="showClock">
      <Clock />
      {{ clockLabel(clockNow()) }}
    </button>
    <IconButton :icon="Hourglass" :label="t('time.passes')" @click="showTimePasses()" />
  </div>
</template>

<style scoped>
.now {
  padding: 0.3rem 0.5rem;
  border: none;
  border-radius: 5px;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}

.now:hover {
  background: var(--surface);
  color: var(--accent);
}
</style>
