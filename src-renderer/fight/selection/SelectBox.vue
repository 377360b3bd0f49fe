<script setup lang="ts">
// Selects one fighter, a side or everyone.
import { computed } from 'vue'
import type { FighterId } from '@shared/game/fight/schema'
import { t } from '../../locales/index'
import { useSelection } from './selection'

/** Without a `name` it is everyone's. */
const { ids } = defineProps<{ ids: FighterId[]; name?: string }>()
const selection = useSelection()

const isTicked = computed({ get: () => selection.hasAll(ids), set: (ticked) => selection.set(ids, ticked) })
</script>

<template>
  <label class="tick">
    <input
      v-model="isTicked"
      type="checkbox"
      :aria-label="name === undefined ? t('selection.selectAll') : t('selection.select', { name })"
      :indeterminate="!isTicked && ids.some(selection.has)"
      :disabled="ids.length === 0"
    />
  </label>
</template>
