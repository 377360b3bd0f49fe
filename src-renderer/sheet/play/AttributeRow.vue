<script setup lang="ts">
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '@shared/game/attributes'
import { signed, t } from '../../locales/index'
import { useSheet } from '../open-sheet'
import RuleLabel from './RuleLabel.vue'

const emit = defineEmits<{ roll: [attribute: AttributeId] }>()
const { character } = useSheet()
</script>

<template>
  <ul class="attributes" :aria-label="t('game.attributes')">
    <li v-for="id in ATTRIBUTES" :key="id">
      <RuleLabel
        :id="id"
        kind="attribute"
        :name="ATTRIBUTE_NAMES[id]"
        :action="t('play.roll', { name: ATTRIBUTE_NAMES[id] })"
        @act="emit('roll', id)"
      >
        <span class="whole-tile" />
      </RuleLabel>
      <b>{{ signed(character.attributes[id]) }}</b>
    </li>
  </ul>
</template>

<style scoped>
.attributes {
  display: grid;
  grid-template-columns: repeat(8, 1fr);
  gap: 0.5rem;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0 0.7rem;
  padding: 0.3rem 0.4rem;
  border: 1px solid var(--edge);
  border-radius: 10px;
  corner-shape: bevel;
  background: var(--surface);
  font: 700 1.08rem/1.2 var(--serif);
}

li:hover {
  border-color: var(--accent);
  background: var(--accent-wash);
}

li :deep(.about) {
  position: absolute;
  right: 0.2rem;
  bottom: 0.1rem;
}

.whole-tile {
  position: absolute;
  inset: 0;
}

b {
  font: 600 1.7rem/1.15 'Source Sans 3';
}

@container play (width < 88rem) {
  li {
    flex-direction: column;
    padding-block: 0.2rem 0;
    font-size: 1rem;
  }

  b {
    font-size: 1.45rem;
  }
}

@container play (width < 54rem) {
  .attributes {
    grid-template-columns: repeat(4, 1fr);
  }
}

@media (pointer: coarse) {
  li:hover:not(:active) {
    border-color: var(--edge);
    background: var(--surface);
  }

  /* A tile has no room for a second target. */
  li :deep(.about) {
    display: none;
  }

  li :deep(.act) {
    min-height: 0;
    text-align: center;
  }
}

@container play (width < 34rem) {
  .attributes {
    gap: 0.3rem;
  }

  li {
    padding: 0.45rem 0 0.25rem;
    font-size: min(0.9rem, 3.75cqw);
  }
}
</style>
