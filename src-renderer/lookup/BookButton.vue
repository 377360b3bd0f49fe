<script setup lang="ts">
// Opens an article's page of the pinned book in the user's browser. The main process knows the address.
import { ExternalLink } from '@lucide/vue'
import type { ArticleKind } from '@shared/lookup/articles'
import { ask, isSeat } from '../app/bridge'
import { t } from '../locales/index'

defineProps<{ kind: ArticleKind; id: string }>()
</script>

<template>
  <button v-if="!isSeat" type="button" class="button compact" @click="ask('book.open', { kind, id })">
    <ExternalLink />
    {{ t('lookup.openBook') }}
  </button>
</template>
