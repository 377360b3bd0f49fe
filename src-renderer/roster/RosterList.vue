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
import { searchable, searchFor } from '@shared/core/names'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import SelectField from '../ui/SelectField.vue'
import { restoreCharacter } from './character-actions'
import { displayName } from './display-name'
import { originLabel } from './origin-label'
import { searchTextOf, useRoster } from './roster'
import { useRowKeys } from './row-keys'
import { useSceneList } from './scene-list'
import { allFilters, matchesFilter, filterShowing, type RosterFilter } from './filters'
import { charactersElsewhere, goToCharacter, locationLabel, type FoundCharacter } from './find-character'

const ROW_HEIGHT = 38
const KINDS = ['jk', 'njk'] as const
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

/** The JKs come before the NJKs. A search looks in this list first, then in the rest of the campaign, then in the other campaigns. */
const found = computed((): FoundCharacter[] => {
  const here = KINDS.flatMap((kind) => roster.entries.filter((entry) => entry.kind === kind)).map((entry) => ({
    entry,
  }))
  const listed = here.filter(({ entry }) => matchesFilter(filter.value, entry))
  if (!isSearching.value) return listed
  const holds = searchFor(query.value)
  const cast = new Set(useSceneList().all.flatMap((scene) => (holds(searchable(scene.name)) ? scene.cast : [])))
  const unlisted = here.filter(({ entry }) => !matchesFilter(filter.value, entry))
  return [...listed, ...unlisted, ...elsewhere.value].filter(
    ({ entry }) => cast.has(entry.id) || holds(searchTextOf(entry)),
  )
})

/** Over the first of each kind. What a search finds says its kind row by row. */
function headingAt(index: number): string {
  const kind = found.value[index]?.entry.kind
  if (isSearching.value || !kind || kind === found.value[index - 1]?.entry.kind) return ''
  return `${t(`roster.${kind}s`)} (${found.value.filter(({ entry }) => entry.kind === kind).length})`
}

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
    return located ? [{ ...located, where: locationLabel(located), heading: headingAt(index), index, start }] : []
  }),
)

/** A heading or a long name makes a row taller. */
function measure(row: unknown): void {
  if (row instanceof Element) void nextTick(() => virtualizer.value.measureElement(row))
}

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
        v-for="{ entry, campaign, where, heading, index } in rows"
        :key="entry.id"
        :ref="measure"
        :data-index="index"
        @keydown="moveByKey($event, index)"
      >
        <span v-if="heading" class="caption heading">{{ heading }}</span>
        <button v-if="campaign" type="button" class="entry" @click="goToCharacter({ entry, campaign })">
          <RosterPortrait v-if="isPainted" :id="entry.id" class="picture" :name="displayName(entry)" />
          <b>{{ displayName(entry) }}</b>
          <span class="small muted">{{ where }}</span>
        </button>
        <RouterLink
          v-else
          :to="`/character/${entry.id}/${route.params.id ? (route.params.tab ?? '') : ''}`"
          class="entry"
          :aria-current="route.params.id === entry.id ? 'page' : undefined"
          @pointerdown="prefetch(entry.id)"
        >
          <RosterPortrait v-if="isPainted" :id="entry.id" class="picture" :name="displayName(entry)" />
          <b>{{ displayName(entry) }}</b>
          <span class="small muted">
            <strong v-if="where">{{ where }} ·</strong>
            <template v-if="isSearching">{{ t(`game.${entry.kind}`) }} ·</template>
            {{ originLabel(entry) }}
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
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
}

.heading {
  grid-column: 1 / -1;
  margin-bottom: 0.15rem;
  padding: 0.3rem 0.4rem 0.1rem;
  border-bottom: 1px solid var(--line);
}

.entry {
  display: grid;
  grid-template-columns: 2.15rem minmax(0, 1fr);
  align-content: center;
  min-height: 38px;
  padding: 0.1rem 0.2rem;
  border-left: 3px solid transparent;
  border-radius: 4px;
  outline-offset: -2px;
  line-height: 1.2;
  overflow-wrap: anywhere;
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
