<script setup lang="ts">
import { kmScreenOf } from '@shared/lookup/km-screen/screen'
import { useRules } from '../app/rules'
import { say, t } from '../locales/index'
import KmScreen from '../lookup/KmScreen.vue'
import RuleName from '../lookup/RuleName.vue'

const rules = useRules()
const jumpTo = (place: number): void => document.getElementById(`km-screen-${place}`)?.scrollIntoView()
</script>

<template>
  <div class="stack km-screen">
    <nav class="row wrap contents" :aria-label="t('rules.contents')">
      <button
        v-for="({ title }, place) in kmScreenOf(rules.edition)"
        :key="place"
        type="button"
        class="chip"
        @click="jumpTo(place)"
      >
        {{ say(title) }}
      </button>
    </nav>
    <KmScreen :edition="rules.edition">
      <template #name="{ text, article }">
        <RuleName v-if="article" v-bind="article">{{ text }}</RuleName>
        <template v-else>{{ text }}</template>
      </template>
    </KmScreen>
  </div>
</template>

<style scoped>
.km-screen {
  margin-top: -0.75rem;
  gap: 0;
}

/* It stays in sight, flush with the top of the page's padding. */
.row.contents {
  position: sticky;
  top: -0.9rem;
  z-index: 1;
  gap: 0.35rem;
  padding: 0.5rem 0;
  background: var(--page);
}

.chip {
  padding: 0.1rem 0.7rem;
  border: 1px solid var(--line);
  background: var(--surface);
  font-weight: 600;
}

.chip:hover {
  border-color: var(--accent);
  color: var(--accent);
}

.km-screen > :deep(.screen-section) {
  margin-bottom: 0.75rem;
  padding: 0.6rem 1rem 0.2rem;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font-size: 0.93rem;
  scroll-margin-top: 2.6rem;
}

:deep(h2) {
  margin-bottom: 0.3rem;
  font-size: 1.35rem;
}

:deep(.rule-name) {
  text-align: inherit;
}
</style>
