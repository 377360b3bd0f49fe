<script setup lang="ts">
import { ArrowDown, ArrowUp, Shield, Swords } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, useTemplateRef, watch, type ComponentPublicInstance } from 'vue'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useCheck } from '../check'
import { useEverybody } from '../check/everybody'
import { useParty } from '../party'
import { overviewColumns } from './columns'
import { useLines, type OverviewLine } from './lines'
import OverviewRow from './OverviewRow.vue'
import PresenceBox from './PresenceBox.vue'

/** In rem, where the usual is too narrow. */
const WIDTHS: Partial<Record<string, number>> = { sfe: 6, szilank: 4.2, problems: 5 }

const heightOf = (line?: OverviewLine): number => (line?.ids ? 24 : 43)

/** Wide, it has every column; beside a panel, only the ÉP and the chance. */
const { withChances, isWide } = defineProps<{ withChances: boolean; isWide: boolean }>()
const party = useParty()
const check = useCheck()
const everybody = useEverybody()
const { sheetOf, getUndeleted, load } = useCharacters()

const everyColumn = computed(() => overviewColumns(party.state.pinned))
const columns = computed(() => everyColumn.value.filter(({ key, pinned }) => isWide && !pinned && key !== 'ep'))
const pins = computed(() => everyColumn.value.filter(({ pinned }) => pinned))
const showsChance = computed(() => withChances && check.isReady && !check.setup.group)
const headings = computed(() => [
  { key: 'name', label: t('sheet.name') },
  ...columns.value,
  ...(showsChance.value ? [{ key: 'chance', label: t('check.chance') }] : []),
  { key: 'ep', label: 'ÉP' },
])
const tracks = computed(() => {
  const widths = [...columns.value.map(({ key }) => WIDTHS[key] ?? 3.2), ...(showsChance.value ? [7] : []), 3.9]
  return `1rem 2.2rem minmax(0, 1fr) ${widths.map((width) => `${width}rem`).join(' ')}`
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
    lines: items.flatMap(({ index }) => {
      const line = lines.value[index]
      return line ? { ...line, index } : []
    }),
    padding: `${items[0]?.start ?? 0}px ${virtualizer.value.getTotalSize() - (items.at(-1)?.end ?? 0)}px`,
  }
})
const rows = computed(() => visible.value.lines.map((line) => ({ ...line, member: getUndeleted(line.key) })))
watch(
  () => visible.value.lines,
  (shown) => load(shown.flatMap(({ key, ids }) => (ids ? [] : [key]))),
  { immediate: true },
)

/** A long name, pins and tags make a row taller. */
function measure(row: unknown): void {
  if (row) void nextTick(() => virtualizer.value.measureElement((row as ComponentPublicInstance).$el))
}
</script>

<template>
  <div ref="scroller" class="card overview">
    <table :aria-label="t('table.overview')" :style="{ '--tracks': tracks }">
      <thead>
        <tr>
          <td class="all"><PresenceBox :ids="party.ids" :label="t('table.allTakePart')" /></td>
          <th
            v-for="heading in headings"
            :key="heading.key"
            scope="col"
            class="caption"
            :class="{ number: heading.key !== 'name' }"
            :aria-sort="sorting.key === heading.key ? (isAscending ? 'ascending' : 'descending') : undefined"
          >
            <button type="button" @click="sortBy(heading.key)">
              <component :is="isAscending ? ArrowUp : ArrowDown" v-if="sorting.key === heading.key" />
              {{ heading.label }}
            </button>
          </th>
        </tr>
        <tr v-if="pins.length > 0">
          <td class="row wrap caption pins">
            <span class="sort-by">{{ t('table.sortBy') }}</span>
            <button
              v-for="{ key, label } in pins"
              :key="key"
              type="button"
              :aria-pressed="sorting.key === key"
              @click="sortBy(key)"
            >
              <component :is="isAscending ? ArrowUp : ArrowDown" v-if="sorting.key === key" />
              {{ label }}
            </button>
          </td>
        </tr>
      </thead>
      <tbody :style="{ paddingBlock: visible.padding }">
        <template v-for="row in rows" :key="row.key">
          <OverviewRow
            v-if="row.member"
            :ref="measure"
            :data-index="row.index"
            :style="{ minHeight: `${heightOf(row)}px` }"
            :sheet="sheetOf(row.member)"
            :columns="columns"
            :pins="pins"
            :is-wide="isWide"
            :with-chance="showsChance"
            :is-roller="withChances && !everybody.isShown && check.attempt?.roller.id === row.key"
          />
          <tr v-else-if="row.ids" class="camp" :class="row.camp" :style="{ height: `${heightOf(row)}px` }">
            <td><PresenceBox :ids="row.ids" :label="t('table.campTakesPart', { name: t(`fight.${row.camp}s`) })" /></td>
            <td class="camp-name">
              <component :is="row.camp === 'friend' ? Shield : Swords" />
              {{ t(`fight.${row.camp}s`) }} ({{ row.ids.length }})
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

.row.pins {
  grid-column: 2 / -1;
  gap: 0 0.7rem;
}

.sort-by {
  font-weight: 400;
}

thead button:hover {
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

.camp-name {
  grid-column: 2 / -1;
}
</style>
