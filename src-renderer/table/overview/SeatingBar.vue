<script setup lang="ts">
import { t } from '../../locales/index'
import { displayName } from '../../roster/display-name'
import { activeFilters, matchesFilter } from '../../roster/filters'
import { originLabel } from '../../roster/origin-label'
import { useRoster } from '../../roster/roster'
import type { PickerOption } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useParty } from '../party'

const party = useParty()
const roster = useRoster()

/** Whoever is not yet seated, one by one and in their groups. */
function options(): PickerOption<string[]>[] {
  const seated = new Set(party.ids)
  const standing = roster.active.filter(({ id }) => !seated.has(id))
  const groups = activeFilters().flatMap(({ value, label }) => {
    const ids = standing.filter((entry) => matchesFilter(value, entry)).map(({ id }) => id)
    return ids.length > 0 ? [{ value: ids, label, tag: String(ids.length) }] : []
  })
  return [
    ...standing.map((entry) => ({
      value: [entry.id],
      label: displayName(entry),
      tag: `${t(`game.${entry.kind}`)} · ${originLabel(entry)}`,
    })),
    ...groups,
  ]
}
</script>

<template>
  <div class="row wrap seating">
    <SelectField
      v-if="party.filters.length > 1"
      :model-value="party.filter"
      bare
      :label="t('table.whoSits')"
      :options="party.filters"
      @update:model-value="party.seat({ shelf: $event })"
    />
    <TypeAhead :label="t('table.seat')" :options="options" @pick="party.add" />
    <button
      v-if="party.guestIds.length > 1"
      type="button"
      class="link small"
      :title="t('table.unseatAllHint')"
      @click="party.remove(party.guestIds)"
    >
      {{ t('table.unseatAll', { count: party.guestIds.length }) }}
    </button>
  </div>
</template>

<style scoped>
.row.seating {
  gap: 0.3rem 0.4rem;
}

.seating :deep(.type-ahead) {
  flex: 1 1 9.5rem;
  max-width: 36rem;
}
</style>
