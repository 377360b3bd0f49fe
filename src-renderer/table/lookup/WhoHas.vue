<script setup lang="ts">
// Every skill, fortély and language at the table, by character. A search narrows it, and a pin takes a skill to the overview.
import { computed, ref } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { CAMPS } from '@shared/game/table/camps'
import { t } from '../../locales/index'
import { useParty } from '../party'
import HoldingsTable from './HoldingsTable.vue'
import { holdingRows, rowsFound, type HoldingRow } from './rows'

/** So many whole names fit side by side. Any more get a table of their own below. */
const COLUMNS = 8
const MOST_MEMBERS = 40

const party = useParty()
const query = ref('')
const rows = computed(holdingRows)
const found = computed(() => rowsFound(rows.value, query.value))

const hasAny = (member: Character): boolean => found.value.some(({ values }) => values.has(member.id))
/** A search of a large table leaves only those who have what it finds. */
const members = computed(() => {
  const narrowed = query.value.trim() && party.members.length > COLUMNS ? party.members.filter(hasAny) : []
  return narrowed.length > 0 ? narrowed : party.members
})

const tables = computed(() => {
  const groups = CAMPS.flatMap((camp) => {
    const own = members.value.filter((member) => party.campOf(member) === camp).slice(0, MOST_MEMBERS)
    return Array.from({ length: Math.ceil(own.length / COLUMNS) }, (_, index) => ({
      camp,
      members: own.slice(index * COLUMNS, (index + 1) * COLUMNS),
    }))
  })
  return groups
    .map((group, index) => {
      const belongs = ({ values }: HoldingRow): boolean =>
        values.size === 0 ? index === 0 : group.members.some(({ id }) => values.has(id))
      return { ...group, rows: found.value.filter(belongs) }
    })
    .filter((table) => table.rows.length > 0)
})
const left = computed(() =>
  CAMPS.map((camp) => members.value.filter((member) => party.campOf(member) === camp).length).find(
    (count) => count > MOST_MEMBERS,
  ),
)
</script>

<template>
  <section class="card stack" :aria-label="t('table.who')">
    <input
      v-model="query"
      type="search"
      class="input"
      :aria-label="t('table.whoHas')"
      :placeholder="t('table.whoHas')"
    />
    <p v-if="left" class="banner">{{ t('table.firstOnly', { shown: MOST_MEMBERS, all: left }) }}</p>
    <HoldingsTable v-for="table in tables" :key="table.members[0]?.id" v-bind="table" />
    <p v-if="tables.length === 0" class="muted">{{ t(query.trim() ? 'table.nobodyHas' : 'table.noSkills') }}</p>
  </section>
</template>

<style scoped>
.input {
  max-width: 30rem;
}
</style>
