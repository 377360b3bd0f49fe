<script setup lang="ts">
// The portrait, round for a friend and square for a foe, as in a fight. A click moves the character to the other camp.
import { ArrowDownUp } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { t } from '../../locales/index'
import PortraitMark from '../../ui/PortraitMark.vue'
import { useParty } from '../party'

const { character } = defineProps<{ character: Character }>()
const party = useParty()
const camp = computed(() => party.campOf(character))
const label = computed(() =>
  t(camp.value === 'friend' ? 'table.makeFoe' : 'table.makeFriend', { name: party.nameOf(character) }),
)
</script>

<template>
  <button type="button" :aria-label="label" :title="label" @click="party.changeCamp(character)">
    <span class="rim" :class="camp">
      <PortraitMark class="picture" :name="character.name" :picture="character.portrait" />
    </span>
    <ArrowDownUp />
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: block;
}

.rim {
  display: block;
  padding: 2px;
  background: var(--accent);
  clip-path: var(--shape);
  --shape: circle();
}

.rim.foe {
  background: var(--danger);
  --shape: inset(0 round 2px);
}

.rim > .picture {
  width: 1.9rem;
  height: 1.9rem;
  border: 0;
  border-radius: 0;
  clip-path: var(--shape);
}

svg {
  position: absolute;
  right: 0;
  bottom: -2px;
  border-radius: 3px;
  background: var(--surface);
  visibility: hidden;
}

tr:hover svg,
button:focus-visible svg {
  visibility: visible;
}
</style>
