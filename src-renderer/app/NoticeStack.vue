<script setup lang="ts">
// A strip at the foot of the page. It takes room of its own, so that it covers no control.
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
  <div class="notices" role="status" aria-live="polite">
    <ProgressBar v-for="job in running" :key="job.stage" v-bind="job" class="job" />
    <div v-for="notice in notices" :key="notice.text" class="row notice" :class="{ error: notice.isError }">
      <TriangleAlert v-if="notice.isError" class="danger" />
      <span class="grow">{{ notice.text }}</span>
      <button v-if="notice.action" type="button" class="link" @click="act(notice)">{{ notice.action.label }}</button>
      <IconButton :icon="X" :label="t('app.close')" @click="dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
/* In reach while a dialog is open. */
.notices {
  position: relative;
  z-index: 40;
  flex: none;
  pointer-events: auto;
}

.notices > * {
  border-top: 1px solid var(--accent);
  background: var(--accent-wash);
}

.notice {
  padding-inline: 0.9rem 0.4rem;
}

.notice > span {
  flex: 0 1 auto;
}

.job {
  padding: 0.3rem 0.9rem 0.5rem;
}

.notices > .error {
  border-color: var(--danger);
  background: var(--danger-wash);
}
</style>
