<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui'
import { computed } from 'vue'
import { articleOf } from '@shared/lookup/articles'
import { useRules } from '../app/rules'
import { language, t } from '../locales/index'
import ArticleView from './ArticleView.vue'
import { lookedUp } from './looked-up'

const rules = useRules()
const article = computed(() => lookedUp.value && articleOf(rules.rulebook, language.value, lookedUp.value.rule))

/** A click on a name is its own toggle. */
function keepForNames(event: Event): void {
  if (event.target instanceof Element && event.target.closest('.rule-name') === lookedUp.value?.anchor)
    event.preventDefault()
}

/** The article takes the focus, not its link: a second Enter must not start the browser. */
function focusArticle(event: Event): void {
  event.preventDefault()
  document.querySelector<HTMLElement>('.article-popover')?.focus({ preventScroll: true })
}
</script>

<template>
  <PopoverRoot
    v-if="lookedUp"
    :key="`${lookedUp.rule.kind} ${lookedUp.rule.id}`"
    open
    @update:open="lookedUp = undefined"
  >
    <PopoverAnchor :reference="lookedUp.anchor" />
    <PopoverPortal to="#overlays">
      <PopoverContent
        class="floating article-popover"
        :aria-label="article?.name ?? t('game.custom')"
        :aria-labelledby="undefined"
        align="start"
        :side-offset="4"
        :collision-padding="8"
        @open-auto-focus="focusArticle"
        @close-auto-focus.prevent
        @escape-key-down="lookedUp?.anchor.focus()"
        @interact-outside="keepForNames"
      >
        <ArticleView v-if="article" :article="article" :fok="lookedUp.rule.fok" />
        <p v-else class="muted">{{ t('sheet.customHint') }}</p>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.article-popover {
  max-width: 27rem;
  max-height: var(--reka-popover-content-available-height);
  padding: 0.75rem 1rem;
  overflow-y: auto;
  outline: none;
}
</style>
