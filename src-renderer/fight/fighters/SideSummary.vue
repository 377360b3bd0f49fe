<script setup lang="ts">
// The round, and how each side stands.
import { computed } from 'vue'
import type { Encounter } from '@shared/game/fight/schema'
import { t } from '../../locales/index'
import { useFight } from '../fight'
import SelectBox from '../selection/SelectBox.vue'
import SideLabel from './SideLabel.vue'

const { encounter } = defineProps<{ encounter: Encounter }>()
const fight = useFight()

const sides = computed(() =>
  encounter.sides.map(({ name }, side) => {
    const rows = fight.rows.filter(({ state }) => state.side === side)
    return { name, ids: rows.map(({ id }) => id), standing: rows.filter(({ isUp }) => isUp).length }
  }),
)
const title = computed(() => (fight.isRunning ? t('fight.roundN', { round: encounter.round }) : t('fight.fighters')))
</script>

<template>
  <div class="row wrap">
    <h2>{{ title }}</h2>
    <span v-if="encounter.phase === 'turns'" class="small muted">{{ t('fight.passN', { pass: encounter.pass }) }}</span>
    <ul class="row wrap sides" :aria-label="t('fight.sides')">
      <li v-for="({ name, ids, standing }, side) in sides" :key="side" class="row">
        <SelectBox v-if="encounter.phase !== 'ended' && ids.length > 0" :ids="ids" :name="name" />
        <SideLabel :side="side" :name="name" />
        <span class="small muted count">
          {{ ids.length > 0 ? t('fight.standing', { standing, all: ids.length }) : t('fight.nobody') }}
        </span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.row.sides {
  column-gap: 1.2rem;
  margin-left: auto;
  overflow-wrap: anywhere;
}

li.row {
  gap: 0.35rem;
}

.count {
  white-space: nowrap;
}
</style>
