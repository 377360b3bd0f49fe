<script setup lang="ts">
import type { GenericTerm } from '@shared/core/breakdown'
import { describeEffect, describeSuppression, describeTerm } from '@shared/wording/terms'
import { decimal, language } from '../locales/index'

/** With `factors`, the terms are multiplied rather than added. */
defineProps<{ terms: GenericTerm[]; total?: number; label?: string; factors?: boolean }>()
</script>

<template>
  <dl class="terms">
    <div v-for="(term, index) in terms" :key="index" :class="{ muted: term.suppressed }">
      <dt>
        {{ describeTerm(term, language) }}
        <small v-if="term.suppressed">({{ describeSuppression(term.suppressed.reason, language) }})</small>
      </dt>
      <dd>
        <s v-if="term.suppressed">{{ describeEffect(term.suppressed, language) }}</s>
        <template v-else>{{ factors ? `× ${decimal(term.amount)}` : describeEffect(term, language) }}</template>
      </dd>
    </div>
    <div v-if="total !== undefined" class="total">
      <dt>{{ label }}</dt>
      <dd>{{ decimal(total) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.terms > div {
  display: flex;
  justify-content: space-between;
  gap: 1rem;
}

dt {
  min-width: 0;
  overflow-wrap: anywhere;
}

dd {
  white-space: nowrap;
}

.total {
  margin-top: 0.2rem;
  padding-top: 0.2rem;
  border-top: 1px solid var(--edge);
  font-weight: 600;
}
</style>
