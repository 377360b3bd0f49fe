<script setup lang="ts">
import type { Progress } from '@shared/progress'
import { t } from '../locales/index'

defineProps<Progress>()
</script>

<template>
  <label class="stack tight">
    <span>{{ t(`share.${stage}`) }}</span>
    <progress :value="done" />
  </label>
</template>

<style scoped>
label {
  align-items: center;
}

progress {
  width: 16rem;
  accent-color: var(--accent);
}
</style>
