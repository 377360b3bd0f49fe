<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { useTemplateRef } from 'vue'
import type { CharacterContext } from '@shared/game/character/knowledge'
import { effectLabel, isUnknownStatus } from '@shared/game/effects/effects'
import type { Effect } from '@shared/game/effects/schema'
import { isSecret } from '@shared/game/players-view'
import { t } from '../locales/index'
import EffectDetails from './EffectDetails.vue'
import { endLabel } from './labels'

defineProps<{ owner: CharacterContext; effect: Effect }>()
const emit = defineEmits<{ edit: [edits: Partial<Effect>]; remove: [] }>()

const details = useTemplateRef('details')

/** Not its first field, which an arrow key meant for scrolling would change. */
function focusDetails(event: Event): void {
  event.preventDefault()
  details.value?.focus({ preventScroll: true })
}
</script>

<template>
  <PopoverRoot>
    <PopoverTrigger
      class="chip effect-tag"
      data-local
      :class="{ secret: isSecret(effect), unknown: isUnknownStatus(owner.rules, effect) }"
    >
      <EyeOff v-if="isSecret(effect)" role="img" aria-hidden="false" :aria-label="t('effects.secret')" />
      <span>
        <b>{{ effectLabel(effect) }}</b>
        <template v-if="endLabel(effect)">· {{ endLabel(effect) }}</template>
      </span>
    </PopoverTrigger>
    <PopoverPortal to="#overlays">
      <PopoverContent
        class="floating effect-details"
        :aria-label="effectLabel(effect)"
        :aria-labelledby="undefined"
        align="start"
        :side-offset="4"
        :collision-padding="8"
        @open-auto-focus="focusDetails"
      >
        <div ref="details" class="stack" tabindex="-1">
          <EffectDetails :owner="owner" :effect="effect" @edit="emit('edit', $event)" @remove="emit('remove')" />
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.chip.effect-tag {
  min-height: var(--touch);
  padding-inline: 0.4em;
  border: 1px solid var(--accent);
  border-radius: 0.75em;
  background: var(--accent-wash);
  color: var(--ink);
}

.chip.effect-tag:hover,
.chip.effect-tag[aria-expanded='true'] {
  color: var(--accent);
}

.chip.effect-tag.secret {
  border-style: dashed;
  background: none;
}

.chip.effect-tag.unknown {
  border-color: var(--edge);
  background: var(--sunken);
}

.effect-details {
  width: 27rem;
  max-height: var(--reka-popover-content-available-height);
  padding: 0.75rem 1rem;
  overflow-y: auto;
  overflow-wrap: anywhere;
}

.effect-details > .stack {
  gap: 0.5rem;
  outline: none;
}
</style>
