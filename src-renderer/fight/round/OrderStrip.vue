<script setup lang="ts">
// The round, who comes next in this pass, and whoever still lacks a place.
import { computed } from 'vue'
import { t } from '../../locales/index'
import ClippedName from '../../ui/ClippedName.vue'
import { useFight } from '../fight'
import { completeOrder } from '../moves'
import InitiativeField from './InitiativeField.vue'

const MOST_SHOWN = 12

const fight = useFight()
const isInTurns = computed(() => fight.encounter?.phase === 'turns')
const coming = computed(() => {
  const { turn, pass = 0 } = fight.encounter ?? {}
  return [...new Set([turn, ...(fight.view?.order ?? [])])]
    .flatMap((id) => fight.rowOf(id) ?? [])
    .filter(({ id, isUp, attacksLeft, state }) => id === turn || (isUp && attacksLeft > 0 && state.now.acted < pass))
    .slice(0, MOST_SHOWN)
})
const unplaced = computed(() => fight.view?.unrolled.flatMap((id) => fight.rowOf(id) ?? []) ?? [])
</script>

<template>
  <div v-if="fight.encounter" class="row strip">
    <h2>{{ t('fight.roundN', { round: fight.encounter.round }) }}</h2>
    <template v-if="isInTurns">
      <span class="small muted">{{ t('fight.passN', { pass: fight.encounter.pass }) }}</span>
      <ol class="row" :aria-label="t('fight.order')">
        <li v-for="(row, index) in coming" :key="row.id" class="chip" :class="{ accent: index === 0 }">
          {{ row.name }}
        </li>
      </ol>
    </template>
  </div>
  <div v-if="fight.encounter?.phase !== 'initiative' && unplaced.length > 0" class="banner stack tight" data-order>
    <b>{{ t('fight.unrolled') }}</b>
    <div v-for="row in unplaced" :key="row.id" class="row">
      <ClippedName class="grow" :name="row.name" />
      <InitiativeField :row="row" />
    </div>
    <div>
      <button type="button" class="button compact" @click="completeOrder">{{ t('fight.rollThem') }}</button>
    </div>
  </div>
</template>

<style scoped>
.strip > * {
  flex: none;
}

/* Those that do not fit wrap out of sight, whole. */
.strip > ol {
  flex: 1;
  flex-wrap: wrap;
  gap: 1rem 0.3rem;
  align-content: flex-start;
  height: 1.35rem;
  overflow: hidden;
}
</style>
