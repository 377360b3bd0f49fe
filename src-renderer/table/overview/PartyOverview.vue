<script setup lang="ts">
import { ArrowDown, ArrowUp, X } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useCheck } from '../check'
import { useParty } from '../party'
import { keyOf } from '../skill-options'
import { overviewColumns, valueOf } from './columns'
import OverviewRow from './OverviewRow.vue'

const ROW_HEIGHT = 32

const { withChances } = defineProps<{ withChances: boolean }>()
const party = useParty()
const check = useCheck()

const { sheetOf } = useCharacters()

const columns = computed(() => overviewColumns(party.state.pinned))
const showsChance = computed(() => withChances && check.isSet && !check.setup.group)
const headings = computed(() => [
  { key: 'name', label: t('sheet.name') },
  ...columns.value,
  ...(showsChance.value ? [{ key: 'chance', label: t('check.chanceAlone') }] : []),
])

/** Names start in alphabetical order, numbers from the highest. */
const sorting = computed(() => ({ key: party.seating.sortedBy, reversed: party.seating.isReversed }))
const sortBy = (key: string): void =>
  party.seat({ sortedBy: key, isReversed: sorting.value.key === key && !sorting.value.reversed })
const isAscending = computed(() => (sorting.value.key === 'name') !== sorting.value.reversed)

const sorted = computed(() => {
  const { key, reversed } = sorting.value
  const column = columns.value.find((candidate) => candidate.key === key)
  const rank = (member: Character): number =>
    (key === 'chance' ? check.alone.get(member.id)?.chance : valueOf(column?.of(sheetOf(member))[0])) ??
    -Number.MAX_VALUE
  const ordered =
    key === 'name'
      ? party.members
      : party.members
          .map((member) => ({ member, rank: rank(member) }))
          .sort((first, other) => other.rank - first.rank)
          .map(({ member }) => member)
  return reversed ? ordered.toReversed() : ordered
})

const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: sorted.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
  })),
)
const visible = computed(() => {
  const items = virtualizer.value.getVirtualItems()
  const [first, last] = [items[0]?.index ?? 0, (items.at(-1)?.index ?? -1) + 1]
  return {
    members: sorted.value.slice(first, last),
    above: first * ROW_HEIGHT,
    below: (sorted.value.length - last) * ROW_HEIGHT,
  }
})

const unpin = ({ key, label }: { key: string; label: string }): unknown =>
  party.edit(t('actions.remove', { name: label }), { pinned: party.state.pinned.filter((pin) => keyOf(pin) !== key) })

function setAllPresent(): void {
  party.seat({ absent: party.present.length === party.members.length ? party.ids : [] })
}
</script>

<template>
  <div ref="scroller" class="card overview">
    <table class="table" :aria-label="t('table.overview')" :style="{ marginBottom: `${visible.below}px` }">
      <thead>
        <tr>
          <td>
            <input
              type="checkbox"
              :checked="party.present.length === party.members.length"
              :aria-label="t('table.allTakePart')"
              @change="setAllPresent"
            />
          </td>
          <th
            v-for="heading in headings"
            :key="heading.key"
            scope="col"
            :class="{ number: !['name', 'chance'].includes(heading.key) }"
            :aria-sort="sorting.key === heading.key ? (isAscending ? 'ascending' : 'descending') : undefined"
          >
            <button type="button" @click="sortBy(heading.key)">
              {{ heading.label }}
              <component :is="isAscending ? ArrowUp : ArrowDown" v-if="sorting.key === heading.key" />
            </button>
            <button
              v-if="'pinned' in heading"
              type="button"
              :aria-label="t('app.remove', { name: heading.label })"
              @click="unpin(heading)"
            >
              <X />
            </button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-if="visible.above > 0" aria-hidden="true" :style="{ height: `${visible.above}px` }" />
        <OverviewRow
          v-for="member in visible.members"
          :key="member.id"
          :sheet="sheetOf(member)"
          :columns="columns"
          :with-chance="showsChance"
          :attempt="showsChance ? check.alone.get(member.id) : undefined"
          :is-roller="withChances && check.attempt?.roller.id === member.id"
        />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.overview {
  position: relative;
  max-height: 38vh;
  padding: 0;
  overflow: auto;
}

thead {
  position: sticky;
  z-index: 1;
  top: 0;
  background: var(--surface);
  white-space: nowrap;
}

thead td {
  width: 2rem;
}

input {
  vertical-align: middle;
}

th button:hover {
  color: var(--accent);
}
</style>
