<script setup lang="ts">
// In the selection's bar.
import { ChevronDown, Eye } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../locales/index'
import ActionMenu from '../../ui/ActionMenu.vue'
import type { MenuItem } from '../../ui/menu'
import { useSelection } from '../selection/selection'
import { switchLabel, useForPlayers, type Switch } from './for-players'

const selection = useSelection()
const players = useForPlayers()

const rows = computed(() => selection.rows.filter(players.isNjk))
const areNamed = computed(() => rows.value.every((row) => players.isOn(row, 'showsName')))

/** Both ways where the selected differ. */
const itemsFor = (which: Switch): MenuItem[] =>
  [true, false]
    .filter((to) => rows.value.some((row) => players.isOn(row, which) !== to))
    .map((to) => ({ label: switchLabel(which, to), run: () => players.set(rows.value, which, to) }))

const items = (): MenuItem[][] => [
  itemsFor('hidden'),
  [{ label: t('seen.rename'), run: () => players.rename(rows.value) }],
  [...itemsFor('showsPortrait'), ...itemsFor('showsVe')],
]
</script>

<template>
  <template v-if="rows.length > 0">
    <button
      type="button"
      class="button"
      :aria-pressed="areNamed"
      :title="switchLabel('showsName', !areNamed)"
      @click="players.set(rows, 'showsName', !areNamed)"
    >
      <Eye />
      {{ t('seen.showsName') }}
    </button>
    <ActionMenu v-slot="trigger" :groups="items">
      <button type="button" class="button" v-bind="trigger">
        {{ t('seen.visibility') }}
        <ChevronDown />
      </button>
    </ActionMenu>
  </template>
</template>

<style scoped>
[aria-pressed='true'] {
  background: var(--ink);
  color: var(--surface);
}
</style>
