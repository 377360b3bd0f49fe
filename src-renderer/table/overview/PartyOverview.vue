<script setup lang="ts">
import { ArrowDown, ArrowUp, Shield, Swords, X } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, useTemplateRef, watch, type ComponentPublicInstance } from 'vue'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useCheck } from '../check'
import { useParty } from '../party'
import { keyOf } from '../skill-options'
import { overviewColumns } from './columns'
import { useLines, type OverviewLine } from './lines'
import OverviewRow from './OverviewRow.vue'

const heightOf = (line?: OverviewLine): number => (line?.count ? 24 : 43)

/** Wide, it has every column; beside a panel, only the pinned ones. */
const { withChances, isWide } = defineProps<{ withChances: boolean; isWide: boolean }>()
const party = useParty()
const check = useCheck()
const { sheetOf, getUndeleted, load } = useCharacters()

const everyColumn = computed(() => overviewColumns(party.state.pinned))
const columns = computed(() => everyColumn.value.filter(({ key, pinned }) => pinned || (isWide && key !== 'ep')))
const showsChance = computed(() => withChances && check.isReady && !check.setup.group)
const headings = computed(() => [
  { key: 'name', label: t('sheet.name') },
  ...columns.value,
  ...(showsChance.value ? [{ key: 'chance', label: t('check.chance') }] : []),
  { key: 'ep', label: 'ÉP' },
])
const tracks = computed(() => {
  const widths = columns.value.map(({ key, pinned }) => (!isWide ? 2.6 : pinned || key === 'sfe' ? 6 : 3.4))
  return `1rem 2.2rem minmax(5rem, 1fr) ${[...widths, ...(showsChance.value ? [4.8] : []), 3.7].map((width) => `${width}rem`).join(' ')}`
})

/** Names start in alphabetical order, numbers from the highest. */
const sorting = computed(() => ({ key: party.seating.sortedBy, reversed: party.seating.isReversed }))
const sortBy = (key: string): void =>
  party.seat({ sortedBy: key, isReversed: sorting.value.key === key && !sorting.value.reversed })
const isAscending = computed(() => (sorting.value.key === 'name') !== sorting.value.reversed)

const lines = useLines(everyColumn)
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => {
    const all = lines.value
    return {
      count: all.length,
      getScrollElement: () => scroller.value,
      getItemKey: (index: number) => all[index]?.key ?? index,
      estimateSize: (index: number) => heightOf(all[index]),
      initialRect: { width: 0, height: innerHeight },
      overscan: 4,
    }
  }),
)
const visible = computed(() => {
  const items = virtualizer.value.getVirtualItems()
  return {
    lines: items.flatMap(({ index, size }) => {
      const line = lines.value[index]
      return line ? { ...line, index, size } : []
    }),
    padding: `${items[0]?.start ?? 0}px ${virtualizer.value.getTotalSize() - (items.at(-1)?.end ?? 0)}px`,
  }
})
const rows = computed(() => visible.value.lines.map((line) => ({ ...line, member: getUndeleted(line.key) })))
watch(
  () => visible.value.lines,
  (shown) => load(shown.flatMap(({ key, count }) => (count ? [] : [key]))),
  { immediate: true },
)

/** Tags make a row taller. The others are not measured, which would cost a layout each. */
function measure({ member, size, ...line }: (typeof rows.value)[number], row: unknown): void {
  const isUsual = member?.effects.length === 0 && size === heightOf(line)
  if (row && !isUsual) void nextTick(() => virtualizer.value.measureElement((row as ComponentPublicInstance).$el))
}

const unpin = ({ key, label }: { key: string; label: string }): unknown =>
  party.edit(t('actions.remove', { name: label }), { pinned: party.state.pinned.filter((pin) => keyOf(pin) !== key) })

const areAllPresent = computed(() => !party.ids.some((id) => party.absent.has(id)))
</script>

<template>
  <div ref="scroller" class="card overview">
    <table :aria-label="t('table.overview')" :style="{ '--tracks': tracks }">
      <thead>
        <tr>
          <td class="all">
            <input
              type="checkbox"
              :checked="areAllPresent"
              :aria-label="t('table.allTakePart')"
              @change="party.seat({ absent: areAllPresent ? party.ids : [] })"
            />
          </td>
          <th
            v-for="heading in headings"
            :key="heading.key"
            scope="col"
            class="caption"
            :class="{ number: heading.key !== 'name' }"
            :aria-sort="sorting.key === heading.key ? (isAscending ? 'ascending' : 'descending') : undefined"
          >
            <button type="button" class="clip" :title="heading.label" @click="sortBy(heading.key)">
              <component :is="isAscending ? ArrowUp : ArrowDown" v-if="sorting.key === heading.key" />
              {{ heading.label }}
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
      <tbody :style="{ paddingBlock: visible.padding }">
        <template v-for="row in rows" :key="row.key">
          <OverviewRow
            v-if="row.member"
            :ref="(shown) => measure(row, shown)"
            :data-index="row.index"
            :style="{ minHeight: `${heightOf(row)}px` }"
            :sheet="sheetOf(row.member)"
            :columns="columns"
            :is-wide="isWide"
            :with-chance="showsChance"
            :attempt="showsChance ? check.alone.get(row.key) : undefined"
            :is-roller="withChances && check.attempt?.roller.id === row.key"
          />
          <tr v-else-if="row.count" class="camp" :class="row.camp" :style="{ height: `${heightOf(row)}px` }">
            <td>
              <component :is="row.camp === 'friend' ? Shield : Swords" />
              {{ t(`table.${row.camp}s`) }} ({{ row.count }})
            </td>
          </tr>
          <tr v-else aria-hidden="true" :style="{ height: `${heightOf(row)}px` }" />
        </template>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.overview {
  min-height: 0;
  padding: 0;
  overflow: auto;
}

table,
thead,
tbody {
  display: block;
  min-width: min-content;
}

table :deep(tr) {
  display: grid;
  grid-template-columns: var(--tracks);
  align-items: center;
  column-gap: 0.3rem;
  padding-inline: 0.4rem;
}

table :deep(:is(td, th, input)) {
  margin: 0;
  padding: 0;
}

/* However long a name is, it is cut short rather than widening the table. */
table :deep(:is(td, th)) {
  contain: inline-size;
}

thead {
  position: sticky;
  z-index: 1;
  top: 0;
  padding-block: 0.15rem;
  background: var(--surface);
}

.all {
  grid-column: span 2;
}

thead th {
  display: flex;
}

.number {
  justify-content: center;
}

th button:hover {
  color: var(--accent);
}

.camp {
  background: var(--sunken);
  color: var(--accent);
  font-family: var(--serif);
  font-weight: 700;
}

.camp.foe {
  background: var(--danger-wash);
  color: var(--danger);
}

.camp td {
  grid-column: 1 / -1;
}
</style>
