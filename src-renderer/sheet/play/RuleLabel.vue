<script setup lang="ts">
// A name of the rules on the play view. With `action`, clicking the name does that, and a mark beside it explains it.
import { Info } from '@lucide/vue'
import type { ArticleKind } from '@shared/lookup/articles'
import { t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'

defineProps<{ kind: ArticleKind; id: string; name: string; action?: string }>()
const emit = defineEmits<{ act: [] }>()
</script>

<template>
  <span class="rule-label" :class="{ acting: action }">
    <template v-if="action">
      <button type="button" class="act" :aria-label="action" :title="action" @click="emit('act')">
        {{ name }}
        <slot />
      </button>
      <RuleName :id="id" :kind="kind" class="about muted" :aria-label="t('play.about', { name })"><Info /></RuleName>
    </template>
    <RuleName v-else :id="id" :kind="kind">{{ name }}</RuleName>
  </span>
</template>

<style scoped>
.rule-label {
  overflow-wrap: anywhere;
}

/* A long name wraps, rather than the mark alone onto a line that looks empty. */
.acting {
  display: inline-flex;
  align-items: baseline;
  gap: 0.2rem;
}

.act:hover {
  color: var(--accent);
}

/* Above a row that is one button as a whole. */
.rule-name {
  position: relative;
}

/* It shows while its row is pointed at. */
.about {
  flex: none;
  width: 24px;
  text-align: center;
  opacity: 0;
}

li:hover .about,
.about:focus-visible,
.about[aria-expanded='true'] {
  opacity: 1;
}

@media (pointer: coarse) {
  .about {
    width: var(--touch, 24px);
    min-height: var(--touch);
    opacity: 1;
  }

  .acting {
    align-items: center;
    gap: 0;
  }

  .act {
    min-width: var(--touch);
    min-height: var(--touch);
  }
}
</style>
