<script setup lang="ts">
import type { RuleArticle } from '@shared/lookup/articles'
import { t } from '../locales/index'
import BookButton from './BookButton.vue'

defineProps<{ article: RuleArticle; fok?: number }>()
</script>

<template>
  <article class="article stack" :aria-label="article.name">
    <div>
      <p class="caption">{{ article.caption }}</p>
      <h2>{{ article.name }}</h2>
      <p v-if="article.aliases.length > 0" class="small muted">{{ article.aliases.join(', ') }}</p>
    </div>
    <p v-if="article.text">{{ article.text }}</p>
    <dl v-if="article.facts.length > 0" class="small">
      <div
        v-for="(fact, index) in article.facts"
        :key="index"
        :aria-current="fok !== undefined && fact.fok === fok ? 'true' : undefined"
      >
        <dt>{{ fact.label }}</dt>
        <dd>{{ fact.value }}</dd>
      </div>
    </dl>
    <p>
      <BookButton v-if="article.page" :id="article.id" :kind="article.kind" />
      <span v-else class="chip">{{ t('rules.houseRule') }}</span>
    </p>
  </article>
</template>

<style scoped>
.article {
  gap: 0.55rem;
  overflow-wrap: break-word;
}

dl {
  display: grid;
  grid-template-columns: fit-content(8.5rem) minmax(0, 1fr);
  column-gap: 0.75rem;
}

dl > div {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  padding: 0.2rem 0.35rem;
  border-top: 1px solid var(--line);
}

[aria-current] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent);
}

dt {
  color: var(--muted);
  font-weight: 600;
}

dd {
  white-space: pre-line;
}
</style>
