<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import ProgressBar from '../ui/ProgressBar.vue'
import { dismiss, notices, type Notice } from './notices'
import { running } from './progress'

async function act(notice: Notice): Promise<void> {
  dismiss(notice)
  await notice.action?.run()
}
</script>

<template>
  <div class="notices stack tight" role="status" aria-live="polite">
    <ProgressBar v-for="job in running" :key="job.stage" v-bind="job" class="floating job" />
    <div v-for="notice in notices" :key="notice.text" class="floating row" :class="{ error: notice.isError }">
      <TriangleAlert v-if="notice.isError" class="danger" />
      <span class="grow">{{ notice.text }}</span>
      <button v-if="notice.action" type="button" class="link" @click="act(notice)">{{ notice.action.label }}</button>
      <IconButton :icon="X" :label="t('app.close')" @click="dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 40;
  bottom: 1rem;
  left: 50%;
  width: max-content;
  max-width: 40rem;
  translate: -50%;
  pointer-events: auto;
}

.floating {
  padding: 0.3rem 0.3rem 0.3rem 0.9rem;
}

.job {
  padding: 0.5rem 0.9rem 0.7rem;
}

.error {
  border-color: var(--danger);
  background: var(--danger-wash);
}
</style>
