<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useActions } from '../../app/actions'
import { fullDate, language, t } from '../../locales/index'
import { useLogEntries } from './entries'
import LoggedGroup from './LoggedGroup.vue'
import LoggedRoll from './LoggedRoll.vue'

const list = useLogEntries()
const actions = useActions()
const typed = ref('')
watch(typed, list.find, { immediate: true })
watch([() => actions.written, language], () => list.read())

const days = computed(() => Map.groupBy(list.entries, ({ newest }) => fullDate(newest.at)))
</script>

<template>
  <section class="card stack tight log" :aria-label="t('table.log')" :aria-busy="list.isReading">
    <input
      v-model="typed"
      type="search"
      class="input"
      maxlength="100"
      :aria-label="t('table.searchLog')"
      :placeholder="t('table.searchLog')"
    />
    <div v-for="[day, entries] in days" :key="day" :class="{ stale: list.isReading && list.query }">
      <h2>{{ day }}</h2>
      <ol class="entries">
        <!-- A group's oldest roll stays the same as it grows. -->
        <template v-for="entry in entries" :key="entry.ids.at(-1)">
          <LoggedGroup v-if="entry.ids.length > 1" :entry="entry" />
          <LoggedRoll v-else :roll="entry.newest" />
        </template>
      </ol>
    </div>
    <p v-if="list.page && days.size === 0" class="muted" role="status">
      {{ t(list.query ? (list.isReading ? 'table.searching' : 'table.noSuchRoll') : 'table.emptyLog') }}
    </p>
    <div v-if="list.page?.hasMore">
      <button type="button" class="button" @click="list.read(1)">{{ t('sheet.older') }}</button>
    </div>
  </section>
</template>

<style scoped>
.log {
  max-width: 56rem;
  padding: 0.65rem 0.5rem 0.65rem 0.75rem;
}

h2 {
  position: sticky;
  z-index: 1;
  top: 0;
  padding-block: 0.4rem 0.2rem;
  border-bottom: 3px double var(--line);
  background: var(--surface);
  color: var(--accent);
  font-size: 1.08rem;
}

.entries > * + * {
  border-top: 1px solid var(--line);
}

/* Only a long search shows that what is listed is the last one's answer. */
.stale {
  opacity: 0.5;
  transition: opacity 0s 0.3s;
}
</style>
