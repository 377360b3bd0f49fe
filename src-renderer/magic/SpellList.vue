<script setup lang="ts">
import type { SpellEntry } from './spell-entries'

defineProps<{ entries: SpellEntry[] }>()
defineEmits<{ pick: [key: string] }>()
</script>

<template>
  <ul class="spells">
    <li v-for="{ key, name, figure, effect, terms, description } in entries" :key="key">
      <button type="button" class="spell" :title="description" aria-haspopup="dialog" @click="$emit('pick', key)">
        <b>{{ name }}</b>
        <span class="figure">
          <span class="small muted">{{ figure.label }}</span>
          <b>{{ figure.text }}</b>
        </span>
        <span class="wide">{{ effect }}</span>
        <span class="wide small muted">{{ terms }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.spells {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: 0.4rem;
  margin: 0;
  padding: 0;
  list-style: none;
}

.spell {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: start;
  align-items: baseline;
  gap: 0 0.5rem;
  width: 100%;
  height: 100%;
  padding: 0.35rem 0.6rem;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;
}

.spell:hover {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.figure b {
  margin-left: 0.3em;
  color: var(--accent);
}

.wide {
  grid-column: 1 / -1;
}
</style>
