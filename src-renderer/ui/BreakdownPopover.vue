<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui'
import { openExplanation } from './explanation'
import TermList from './TermList.vue'

/** A click on the open number is its own toggle. */
function keepForAnchor(event: Event): void {
  if (event.target === openExplanation.value?.anchor) event.preventDefault()
}
</script>

<template>
  <PopoverRoot v-if="openExplanation" open @update:open="openExplanation = undefined">
    <PopoverAnchor :reference="openExplanation.anchor" />
    <PopoverPortal to="#overlays">
      <PopoverContent
        class="floating breakdown"
        :aria-label="openExplanation.content.label"
        :aria-labelledby="undefined"
        aria-live="polite"
        :side-offset="4"
        :collision-padding="8"
        @open-auto-focus.prevent
        @close-auto-focus.prevent
        @interact-outside="keepForAnchor"
      >
        <TermList
          :terms="openExplanation.content.of.terms"
          :total="openExplanation.content.of.total"
          :label="openExplanation.content.label"
          :factors="openExplanation.content.factors"
        />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.breakdown {
  min-width: 15rem;
  max-width: 26rem;
  max-height: var(--reka-popover-content-available-height);
  padding: 0.6rem 0.8rem;
  overflow-y: auto;
}
</style>
