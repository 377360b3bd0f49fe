<script setup lang="ts">
// What is thrown, and the button and boxes for it. It stays under the thumb while the choices above it scroll.
import type { TypedFaces } from '@shared/game/table/dice'
import type { Die } from '@shared/game/table/die'
import { t } from '../../locales/index'
import DiceTray from '../../table/dice/DiceTray.vue'

defineProps<{ dice: Die[]; label?: string; obstacle?: string }>()
defineEmits<{ throw: [typed: TypedFaces] }>()
</script>

<template>
  <div class="stack tight throw-bar">
    <p v-if="obstacle" class="banner danger" role="status">{{ obstacle }}</p>
    <template v-else>
      <p v-if="$slots.default" class="formula"><slot /></p>
      <DiceTray v-if="dice.length > 0" class="tray" :dice="dice" :label="label" @throw="$emit('throw', $event)" />
      <button v-else type="button" class="button primary" @click="$emit('throw', [])">{{ t('fight.settle') }}</button>
    </template>
  </div>
</template>

<style scoped>
.throw-bar {
  position: sticky;
  bottom: -2rem;
  padding-block: 0.5rem;
  border-top: 1px solid var(--line);
  background: var(--page);
}

.formula {
  font-size: 1.1rem;
}

.tray :deep(.button) {
  flex: 1 0 auto;
}

.tray :deep(:is(.button, .input)) {
  min-height: 3.25rem;
}

.tray :deep(.input) {
  min-width: 3.75rem;
}
</style>
