<script setup lang="ts">
import { t } from '../../locales/index'
import QrCode from '../../share/QrCode.vue'

defineProps<{ link?: string; name: string }>()
</script>

<template>
  <div v-if="link" class="code small">
    <QrCode :link="link" :name="name" />
    <p class="purpose">{{ t('share.onPaper') }}</p>
  </div>
</template>

<style scoped>
.code {
  float: right;
  margin: 2mm 0 1mm 2mm;
  break-inside: avoid;
  text-align: center;
}

/* It grows with its content, so that an office printer and a phone still tell the modules apart. */
.code > .qr {
  width: calc(var(--modules) * 0.4mm);
}

.no-qr {
  display: block;
  width: 45mm;
}

.no-qr + .purpose {
  display: none;
}
</style>
