<script setup lang="ts">
import { t } from '../locales/index'

/** `name` tells a screen reader what would be shown. */
defineProps<{ name: string }>()
const isShown = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="tick small">
    <input v-model="isShown" type="checkbox" role="switch" :aria-label="`${t('scenes.show')}: ${name}`" />
    {{ t('scenes.show') }}
  </label>
</template>

<style scoped>
.tick {
  font-weight: 600;
}

.tick input {
  width: 1.9rem;
  height: 1.1rem;
  padding: 2px;
  border: 1px solid var(--muted);
  border-radius: 1rem;
  appearance: none;
  color: var(--muted);
  cursor: pointer;
}

input::before {
  content: '';
  display: block;
  height: 100%;
  border-radius: 50%;
  aspect-ratio: 1;
  background: currentColor;
}

.tick input:checked {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

input:checked::before {
  margin-left: auto;
}
</style>
