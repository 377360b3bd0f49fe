<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui'
import { explained } from './explanation'
import TermList from './TermList.vue'

/** A click on the open number is its own toggle. */
function keepForAnchor(event: Event): void {
  if (event.target === explained.value?.anchor) event.preventDefault()
}
</script>

<template>
  <PopoverRoot v-if="explained" open @update:open="explained = undefined">
    <PopoverAnchor :reference="explained.anchor" />
    <PopoverPortal to="#overlays">
      <PopoverContent
        class="floating breakdown"
        :aria-label="explained.content.label"
        :aria-labelledby="undefined"
        aria-live="polite"
        :side-offset="4"
        :collision-padding="8"
        @open-auto-focus.prevent
        @close-auto-focus.prevent
        @interact-outside="keepForAnchor"
      >
        <TermList
          :terms="explained.content.of.terms"
          :total="explained.content.of.total"
          :label="explained.content.label"
          :factors="explained.content.factors"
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
