<script setup lang="ts">
// Black on white in every theme, as cameras expect. A link that does not fit gets the reason instead.
import { computed } from 'vue'
import { t } from '../locales/index'
import { MAX_QR_LENGTH, qrCodeOf } from './qr-code'

const { link } = defineProps<{ link: string; name: string }>()
const code = computed(() => qrCodeOf(link))
</script>

<template>
  <svg
    v-if="code"
    class="qr"
    role="img"
    shape-rendering="crispEdges"
    :aria-label="t('share.qrOf', { name })"
    :viewBox="`0 0 ${code.side} ${code.side}`"
    :style="{ '--modules': code.side }"
  >
    <rect :width="code.side" :height="code.side" fill="#fff" />
    <path :d="code.path" fill="#000" />
  </svg>
  <span v-else class="no-qr">{{ t('share.tooLarge', { length: link.length, limit: MAX_QR_LENGTH }) }}</span>
</template>

<style scoped>
.qr {
  display: block;
  width: var(--qr-side, 100%);
  height: auto;
}
</style>
