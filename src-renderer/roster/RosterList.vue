<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { searchFor } from '@shared/core/names'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import SelectField from '../ui/SelectField.vue'
import { displayName, restoreCharacter } from './character-actions'
import { searchTextOf, useRoster } from './roster'
import { allShelves, isOn, type Shelf } from './shelves'

const ROW_HEIGHT = 44

const roster = useRoster()
const route = useRoute()
const query = ref('')
const shelf = ref<Shelf>('all')
const shelves = computed(allShelves)
watch(shelves, (options) => options.some(({ value }) => value === shelf.value) || (shelf.value = 'all'))

const onShelf = computed(() => roster.entries.filter((entry) => isOn(shelf.value, entry)))
const found = computed(() => {
  if (query.value.trim() === '') return onShelf.value
  const holds = searchFor(query.value)
  return onShelf.value.filter((entry) => holds(searchTextOf(entry)))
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
    const entry = found.value[index]
    return entry ? [{ entry, start }] : []
  }),
)

/** The record is on its way before the button is released. */
const prefetch = async (id: string): Promise<void> => (await import('./characters')).useCharacters().load([id])

// The benchmark's "usable roster".
onMounted(() => requestAnimationFrame(() => scroller.value?.querySelector('a') && performance.mark('roster-shown')))
</script>

<template>
  <input
    v-model="query"
    type="search"
    class="input"
    :aria-label="t('roster.search')"
    :placeholder="t('roster.search')"
  />
  <SelectField v-model="shelf" bare :label="t('roster.show')" :options="shelves" />
  <div ref="scroller" class="scroller">
    <ul :aria-label="t('roster.characters')" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <li
        v-for="{ entry, start } in rows"
        :key="entry.id"
        class="row"
        :style="{ top: `${start}px`, height: `${ROW_HEIGHT}px` }"
      >
        <RouterLink
          :to="`/character/${entry.id}/${route.params.id ? (route.params.tab ?? '') : ''}`"
          class="grow"
          :aria-current="route.params.id === entry.id ? 'page' : undefined"
          @pointerdown="prefetch(entry.id)"
        >
          <b class="clip">{{ displayName(entry) }}</b>
          <span class="clip small muted">
            {{ t(`game.${entry.kind}`) }} · {{ entry.raceName }} · {{ t('game.levelN', { level: entry.level }) }}
          </span>
        </RouterLink>
        <IconButton
          v-if="entry.deleted"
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
.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}

ul {
  position: relative;
}

li {
  position: absolute;
  width: 100%;
  gap: 0;
}

a {
  display: grid;
  padding: 0.2rem 0.5rem;
  border-left: 3px solid transparent;
  border-radius: 4px;
  outline-offset: -2px;
  line-height: 1.25;
}

a:hover,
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
