<script setup lang="ts">
// The kinds of link differ by label and shape, so neither colour blindness nor a black-and-white print confuses them.
import type { LinkKind } from '@shared/game/catalog/vocabulary'
import { t } from '../locales/index'

defineProps<{ kind: LinkKind; short?: boolean }>()
</script>

<template>
  <span class="link-badge" :class="[kind, { short }]" :title="t(`game.${kind}`)">
    {{ t(short ? `game.${kind}Short` : `game.${kind}`) }}
  </span>
</template>

<style scoped>
.link-badge {
  display: inline-block;
  flex: none;
  min-width: 1.35em;
  padding: 0 0.35em;
  border: 1px solid currentColor;
  font-size: 0.8em;
  font-weight: 600;
  line-height: 1.25;
  text-align: center;
  white-space: nowrap;
}

/* One width whatever the letter, so that the names after them line up. */
.short {
  width: 1.6em;
  padding: 0;
}

.normal {
  border-radius: 1em;
  color: var(--accent);
}

.eros {
  border-color: var(--ink);
  background: var(--ink);
  color: var(--surface);
}

.bonus {
  border-style: dashed;
  border-radius: 3px;
  color: var(--muted);
}
</style>
