<script setup lang="ts">
// The rows keep the order of joining, so that none moves under the cursor.
import { ChevronDown, ChevronRight, Shield, Swords } from '@lucide/vue'
import { computed, shallowReactive } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import { splitNumber } from '@shared/core/numbering'
import { mayBeStruck } from '@shared/game/fight/view/on-turn'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { t } from '../../locales/index'
import { useFight } from '../fight'
import FighterRow from './FighterRow.vue'

const MOST_UNFOLDED = 6

const fight = useFight()
const unfolded = shallowReactive(new Map<string, boolean>())

const attacker = computed(() => fight.attacker?.id)
const target = computed(() => fight.target?.id)
const isOver = computed(() => fight.encounter?.phase === 'ended')

const standing = (rows: FighterRowView[]): string =>
  t('fight.standing', { standing: rows.filter(({ isUp }) => isUp).length, all: rows.length })

/** A row that shows nothing new stays the same object, and is not drawn again. */
const drawn = computed<FighterRowView[]>((before = []) =>
  fight.rows.map((row, index) => {
    const [last, next] = [before[index], { ...row, target: undefined }]
    return last && isDeepEqual(last, next) ? last : next
  }),
)

const sides = computed(() =>
  fight.encounter?.sides.map(({ name }, side) => {
    const rows = drawn.value.filter(({ state }) => state.side === side)
    const groups = [...new Set(rows.map(({ kind }) => kind))].map((key) => {
      const members = rows.filter(({ kind }) => kind === key)
      const isOpen = members.length === 1 || (unfolded.get(key) ?? members.length <= MOST_UNFOLDED)
      const shown = members.filter(
        ({ id, isUp, column }) => isOpen || (isUp && column > 0) || id === attacker.value || id === target.value,
      )
      return { key, name: splitNumber(members[0]?.state.name ?? '').stem, members, isOpen, shown }
    })
    return { name, rows, groups }
  }),
)
</script>

<template>
  <div class="card fighters">
    <table class="table" :aria-label="t('fight.fighters')">
      <thead>
        <tr>
          <th class="place" :title="t('fight.place')">#</th>
          <th>{{ t('sheet.name') }}</th>
          <th class="figure">TÉ</th>
          <th class="figure">VÉ</th>
          <th class="life">ÉP</th>
          <th class="figure" :title="t('fight.attacksLeft')">{{ t('fight.attacksShort') }}</th>
          <td class="place" />
        </tr>
      </thead>
      <tbody v-for="({ name, rows, groups }, side) in sides" :key="side" :class="{ foes: side > 0 }">
        <tr class="side-name">
          <th colspan="7" scope="rowgroup">
            <span class="row">
              <component :is="side === 0 ? Shield : Swords" />
              <span class="clip">{{ name }}</span>
              <span class="small muted">{{ rows.length > 0 ? standing(rows) : t('fight.nobody') }}</span>
            </span>
          </th>
        </tr>
        <template v-for="group in groups" :key="group.key">
          <tr v-if="group.members.length > 1">
            <td colspan="7" class="group">
              <button
                type="button"
                class="row small"
                :aria-expanded="group.isOpen"
                @click="unfolded.set(group.key, !group.isOpen)"
              >
                <component :is="group.isOpen ? ChevronDown : ChevronRight" />
                <b class="clip">{{ group.members.length }} × {{ group.name }}</b>
                <span class="muted">{{ standing(group.members) }}</span>
              </button>
            </td>
          </tr>
          <FighterRow
            v-for="row in group.shown"
            :key="row.id"
            :row="row"
            :is-on-turn="row.id === attacker"
            :is-target="row.id === target"
            :may-be-aimed-at="mayBeStruck(row) && attacker !== undefined && row.id !== attacker"
            :is-over="isOver"
            :class="{ member: group.members.length > 1 }"
          />
        </template>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.fighters {
  flex: 1;
  min-height: 0;
  padding: 0 0 0.25rem;
  overflow-y: auto;
  /* The fighter on turn is not scrolled to under the headings. */
  scroll-padding-top: 1.6rem;
  contain: strict;
  will-change: scroll-position;
}

thead {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
}

.table {
  table-layout: fixed;
}

.place {
  width: 2.2rem;
}

.table .figure {
  width: 3.1rem;
  text-align: right;
}

.life {
  width: 6.2rem;
}

.side-name th {
  padding-block: 0.1rem;
  background: var(--accent-wash);
  font-family: var(--serif);
}

.foes .side-name th {
  background: var(--danger-wash);
}

.side-name .small {
  flex: none;
  font-weight: 400;
}

.table .group {
  padding-block: 0;
}

.table .member > :deep(th) {
  padding-left: 1.2rem;
}

.group button {
  width: 100%;
  min-height: 24px;
}
</style>
