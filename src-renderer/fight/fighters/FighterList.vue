<script setup lang="ts">
// Every fighter in one list, in turn order.
import { computed } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import type { Encounter } from '@shared/game/fight/schema'
import { mayBeStruck } from '@shared/game/fight/view/on-turn'
import { inTurnOrder } from '@shared/game/fight/view/order'
import { latestEvents, outcomesOf } from '@shared/game/fight/view/outcome'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { t } from '../../locales/index'
import { stableComputed } from '../../ui/stable-computed'
import { useFight } from '../fight'
import { focusNextStep, moveInColumn } from '../keyboard'
import SelectBox from '../selection/SelectBox.vue'
import FighterRow from './FighterRow.vue'

const { encounter } = defineProps<{ encounter: Encounter }>()
const fight = useFight()

const attacker = computed(() => fight.attacker?.id)
const target = computed(() => fight.target?.id)
const isOver = computed(() => encounter.phase === 'ended')
const ids = stableComputed(() => fight.rows.map(({ id }) => id))
const outcomes = computed(() => (fight.isRunning ? outcomesOf(encounter, latestEvents(encounter)) : []))

/** A row that shows nothing new stays the same object, and is not drawn again. */
const drawn = computed<FighterRowView[]>((before = []) => {
  const known = new Map(before.map((row) => [row.id, row]))
  return inTurnOrder(encounter, fight.rows).map((row) => {
    const [last, next] = [known.get(row.id), { ...row, target: undefined, place: undefined }]
    return last && isDeepEqual(last, next) ? last : next
  })
})
</script>

<template>
  <div class="card fighters">
    <table class="table" :aria-label="t('fight.fighters')" @keydown="moveInColumn" @keydown.esc="focusNextStep">
      <thead>
        <tr>
          <td v-if="!isOver" class="tick-column"><SelectBox v-if="ids.length > 0" :ids="ids" /></td>
          <th v-if="fight.isRunning" class="figure" :title="t('fight.initiative')">{{ t('fight.initiativeShort') }}</th>
          <th>{{ t('sheet.name') }}</th>
          <th class="figure">TÉ</th>
          <th class="figure">VÉ</th>
          <th class="life">ÉP</th>
          <template v-if="fight.isRunning">
            <th class="figure" :title="t('fight.attacksLeft')">{{ t('fight.attacksShort') }}</th>
            <th class="aim-column">{{ t('fight.targetShort') }}</th>
          </template>
        </tr>
      </thead>
      <tbody>
        <FighterRow
          v-for="row in drawn"
          :key="row.id"
          :row="row"
          :side-name="encounter.sides[row.state.side]?.name ?? ''"
          :is-on-turn="row.id === attacker"
          :is-target="row.id === target"
          :may-be-aimed-at="mayBeStruck(row) && attacker !== undefined && row.id !== attacker"
          :is-running="fight.isRunning"
          :is-over="isOver"
          :suffered="outcomes.find(({ whom }) => whom === row.id)?.harm"
        />
      </tbody>
    </table>
    <p v-if="drawn.length === 0" class="muted empty">{{ t('fight.noFighters') }}</p>
  </div>
</template>

<style scoped>
.fighters {
  flex: 1;
  min-height: 0;
  padding: 0;
  overflow-y: auto;
  /* The fighter on turn is not scrolled to under the headings, and the next ones show below. */
  scroll-padding-block: 2rem 35%;
  container-type: size;
  contain: strict;
  will-change: scroll-position;
}

thead {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
  box-shadow: 0 1px var(--line);
}

.table {
  table-layout: fixed;
}

.table .tick-column {
  width: 2rem;
  padding: 0 0 0 0.7rem;
}

.table .figure {
  width: 2.9rem;
  padding-left: 0;
  text-align: right;
}

.table .life {
  width: 6.6rem;
  padding-left: 0.9rem;
}

.table .aim-column {
  width: 2.8rem;
  padding-inline: 0;
  text-align: center;
}

.empty {
  padding: 2rem 1rem;
  text-align: center;
}
</style>
