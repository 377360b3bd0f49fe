<script setup lang="ts">
// First to last. With `columns` it runs down one column, then down the next.
import { computed } from 'vue'
import type { SeenCharacter, SeenFight } from '@shared/live-table/view-types'
import { t } from '../locales/index'
import SeenFighterRow from './SeenFighterRow.vue'

/** `isUnmarked` leaves out the words for the turn, where they stand beside the list. */
const {
  fight,
  party,
  columns = 1,
  isUnmarked,
} = defineProps<{
  fight: SeenFight
  party: SeenCharacter[]
  columns?: number
  isUnmarked?: boolean
}>()
const members = computed(() => new Map(party.map((member) => [member.id, member])))

function markOf(id: string): string | undefined {
  if (isUnmarked) return undefined
  return id === fight.turn ? t('seen.onTurn') : id === fight.next ? t('seen.next') : undefined
}
</script>

<template>
  <ol
    class="fight-order"
    :style="{ '--rows': Math.ceil(fight.fighters.length / columns) || 1 }"
    :aria-label="t('seen.order')"
  >
    <li
      v-for="fighter in fight.fighters"
      :key="fighter.id"
      :class="{ next: fighter.id === fight.next }"
      :aria-current="fighter.id === fight.turn || undefined"
    >
      <SeenFighterRow :fighter="fighter" :member="members.get(fighter.characterId ?? '')" :mark="markOf(fighter.id)" />
    </li>
  </ol>
</template>

<style scoped>
.fight-order {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), auto);
  column-gap: 0.8em;
}

li {
  display: flex;
  padding: 0.25em 0.45em;
  border-bottom: 1px solid var(--line);
}

.next {
  box-shadow: inset 0.16em 0 var(--edge);
  background: var(--sunken);
}

[aria-current] {
  border-radius: 0.2em;
  background: var(--accent-wash);
  box-shadow:
    inset 0.22em 0 var(--accent),
    inset 0 0 0 0.08em var(--accent);
}
</style>
