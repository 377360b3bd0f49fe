<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import {
  computed,
  defineAsyncComponent,
  nextTick,
  onMounted,
  ref,
  shallowRef,
  useTemplateRef,
  watch,
  watchPostEffect,
} from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { searchFor } from '@shared/core/names'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import ClippedName from '../ui/ClippedName.vue'
import IconButton from '../ui/IconButton.vue'
import SelectField from '../ui/SelectField.vue'
import { restoreCharacter } from './character-actions'
import { displayName } from './display-name'
import { originLabel } from './origin-label'
import { searchTextOf, useRoster } from './roster'
import { useRowKeys } from './row-keys'
import { allFilters, matchesFilter, filterShowing, type RosterFilter } from './filters'
import { charactersElsewhere, goToCharacter, locationLabel, type FoundCharacter } from './find-character'

const ROW_HEIGHT = 44
const RosterPortrait = defineAsyncComponent(() => import('./RosterPortrait.vue'))

const roster = useRoster()
const session = useSession()
const route = useRoute()
const query = ref('')
const filter = ref<RosterFilter>('all')
const filters = computed(allFilters)
watch(filters, (options) => options.some(({ value }) => value === filter.value) || (filter.value = 'all'))

watch(
  () => session.campaignId,
  () => {
    query.value = ''
    filter.value = 'all'
  },
)

const isSearching = computed(() => query.value.trim() !== '')
const elsewhere = shallowRef<FoundCharacter[]>([])
watch(isSearching, async (searching, _, onCleanup) => {
  let isCurrent = true
  onCleanup(() => (isCurrent = false))
  const located = searching ? await charactersElsewhere() : []
  if (isCurrent) elsewhere.value = located
})

/** A search looks in this list first, then in the rest of the campaign, then in the other campaigns. */
const found = computed((): FoundCharacter[] => {
  const here = roster.entries.map((entry) => ({ entry }))
  const onShelf = here.filter(({ entry }) => matchesFilter(filter.value, entry))
  if (!isSearching.value) return onShelf
  const holds = searchFor(query.value)
  const offShelf = here.filter(({ entry }) => !matchesFilter(filter.value, entry))
  return [...onShelf, ...offShelf, ...elsewhere.value].filter(({ entry }) => holds(searchTextOf(entry)))
})

const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: found.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    // So that the rows are in the first layout, and need no second one.
    initialRect: { width: 0, height: innerHeight / 2 },
  })),
)
const rows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const located = found.value[index]
    return located ? [{ ...located, where: locationLabel(located), index, start }] : []
  }),
)

const { focusRow, moveByKey } = useRowKeys({
  scroller,
  count: () => found.value.length,
  drawn: () => rows.value.map(({ index }) => index),
  scrollTo: (index) => virtualizer.value.scrollToIndex(index),
})

const opened = computed(() => roster.entries.find(({ id }) => id === route.params.id))
watch([() => opened.value?.id, () => opened.value?.archived], async () => {
  const entry = opened.value
  if (!entry) return
  const place = (): number => found.value.findIndex((located) => located.entry.id === entry.id)
  if (!matchesFilter(filter.value, entry)) filter.value = filterShowing(entry)
  if (place() < 0) query.value = ''
  await nextTick()
  if (place() >= 0) virtualizer.value.scrollToIndex(place())
})

/** The record is on its way before the button is released. */
const prefetch = async (id: string): Promise<void> => (await import('./characters')).useCharacters().load([id])

const isPainted = ref(false)
onMounted(() => requestIdleCallback(() => (isPainted.value = true), { timeout: 500 }))

// The benchmark's "usable roster". The first frame may have no rows, as the window may get its size only afterwards.
const hasRows = computed(() => rows.value.length > 0)
watchPostEffect(() => hasRows.value && requestAnimationFrame(() => performance.mark('roster-shown')))
</script>

<template>
  <input
    v-model="query"
    type="search"
    class="input"
    :aria-label="t('roster.search')"
    :placeholder="t('roster.search')"
    @keydown.down.prevent="focusRow(0)"
    @keydown.enter="isSearching && found[0] && goToCharacter(found[0])"
  />
  <div class="row filter-row">
    <SelectField v-model="filter" bare class="grow" :label="t('roster.show')" :options="filters" />
    <slot />
  </div>
  <div ref="scroller" class="scroller">
    <ul
      :aria-label="t('roster.characters')"
      :style="{ height: `${virtualizer.getTotalSize()}px`, paddingTop: `${rows[0]?.start ?? 0}px` }"
    >
      <li
        v-for="{ entry, campaign, where, index } in rows"
        :key="entry.id"
        class="row"
        :data-index="index"
        :style="{ height: `${ROW_HEIGHT}px` }"
        @keydown="moveByKey($event, index)"
      >
        <button v-if="campaign" type="button" class="grow entry" @click="goToCharacter({ entry, campaign })">
          <RosterPortrait v-if="isPainted" :id="entry.id" class="picture" :name="displayName(entry)" />
          <b><ClippedName :name="displayName(entry)" /></b>
          <span class="clip small muted">{{ where }}</span>
        </button>
        <RouterLink
          v-else
          :to="`/character/${entry.id}/${route.params.id ? (route.params.tab ?? '') : ''}`"
          class="grow entry"
          :aria-current="route.params.id === entry.id ? 'page' : undefined"
          @pointerdown="prefetch(entry.id)"
        >
          <RosterPortrait v-if="isPainted" :id="entry.id" class="picture" :name="displayName(entry)" />
          <b><ClippedName :name="displayName(entry)" /></b>
          <span class="clip small muted">
            <strong v-if="where">{{ where }} ·</strong>
            {{ t(`game.${entry.kind}`) }} · {{ originLabel(entry) }}
          </span>
        </RouterLink>
        <IconButton
          v-if="entry.deleted && !campaign"
          :icon="RotateCcw"
          :label="t('roster.restoreNamed', { name: entry.name })"
          @click="restoreCharacter(entry.id)"
        />
      </li>
    </ul>
    <p v-if="found.length === 0" class="small muted empty">
      {{ t(roster.entries.length > 0 ? 'roster.noMatch' : 'roster.empty') }}
    </p>
  </div>
</template>

<style scoped>
.filter-row {
  gap: 0.1rem;
}

.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}

/* In the flow: each positioned box adds to every frame of the window. */
li {
  gap: 0;
}

.entry {
  display: grid;
  grid-template-columns: 2.15rem minmax(0, 1fr);
  padding: 0.2rem;
  border-left: 3px solid transparent;
  border-radius: 4px;
  outline-offset: -2px;
  line-height: 1.25;
}

.entry > * {
  grid-column: 2;
}

.entry > .picture {
  grid-area: 1 / 1 / span 2;
  align-self: center;
}

.entry:hover,
a[aria-current] {
  background: var(--surface);
}

a[aria-current] {
  border-color: var(--accent);
}

.empty {
  padding: 0.5rem;
}
</style>
