<script setup lang="ts">
import { WifiOff } from '@lucide/vue'
import { shallowRef, watch, watchEffect } from 'vue'
import { presence } from '../device/connection'
import { t } from '../locales/index'

/** A connection that is made or confirmed within this time is not mentioned. */
const QUIET_MS = 700

const isSlow = shallowRef(false)
watch(
  presence,
  (_now, _before, onCleanup) => {
    isSlow.value = false
    const timer = setTimeout(() => (isSlow.value = true), QUIET_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
const isShown = (): boolean => presence.value !== 'present' && (presence.value !== 'connecting' || isSlow.value)
watchEffect(() => document.body.toggleAttribute('data-away', isShown()))
</script>

<template>
  <div class="presence" role="status" aria-live="polite">
    <p v-if="isShown() && presence !== 'present'" class="row" :class="presence">
      <WifiOff />
      <span class="grow">{{ t(`live.${presence}`) }}</span>
    </p>
  </div>
</template>

<style scoped>
/* Above a dialog. */
.presence {
  position: relative;
  z-index: 40;
  flex: none;
}

p {
  gap: 0.75rem;
  padding: 0.5rem 1rem;
  background: var(--danger);
  color: var(--surface);
  font-weight: 600;
  line-height: 1.2;
}

.connecting {
  background: var(--accent);
}
</style>
