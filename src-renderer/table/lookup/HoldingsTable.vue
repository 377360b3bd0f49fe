<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { LANGUAGE } from '@shared/game/character/kp'
import type { Character } from '@shared/game/character/schema'
import { skillOf } from '@shared/game/rulebook'
import type { Camp } from '@shared/game/table/camps'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import { useParty } from '../party'
import { openCheckOn, togglePin } from './pins'
import { isPinnedRow, type HoldingRow } from './rows'

const { members } = defineProps<{ camp: Camp; members: Character[]; rows: HoldingRow[] }>()
const party = useParty()
const rules = useRules()

function rankOf({ list, entry }: HoldingRow, value: number): string {
  if (list === 'skills') return String(value)
  return entry.id === LANGUAGE ? (value > 1 ? 'Udvari' : 'Alap') : t('game.fokN', { fok: value })
}

function cellsOf(row: HoldingRow): { member: Character; text: string; isBest: boolean }[] {
  const best = Math.max(...members.map(({ id }) => row.values.get(id) ?? 0))
  return members.map((member) => {
    const value = row.values.get(member.id)
    return { member, text: value ? rankOf(row, value) : '', isBest: value === best }
  })
}

const isRolled = ({ list, entry }: HoldingRow): boolean => list === 'skills' && skillOf(rules.rulebook, entry).rollable
</script>

<template>
  <table class="table" :aria-label="t(`fight.${camp}s`)" :style="{ maxWidth: `${16 + members.length * 9}rem` }">
    <thead>
      <tr>
        <th class="camp" :class="camp">{{ t(`fight.${camp}s`) }}</th>
        <th v-for="member in members" :key="member.id" class="member">{{ party.nameOf(member) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.key">
        <th scope="row">
          <span class="row">
            <span class="grow" :class="row.list">{{ row.label }}</span>
            <button
              v-if="row.list === 'skills'"
              type="button"
              class="pin"
              :aria-label="t('table.pin', { name: row.label })"
              :title="t('table.pin', { name: row.label })"
              :aria-pressed="isPinnedRow(row)"
              @click="togglePin(row.entry)"
            >
              <Pin />
            </button>
          </span>
        </th>
        <td v-for="{ member, text, isBest } in cellsOf(row)" :key="member.id" class="member" :class="{ best: isBest }">
          <button
            v-if="text && isRolled(row)"
            type="button"
            class="level"
            :title="t('table.checkOn', { name: party.nameOf(member), skill: row.label })"
            @click="openCheckOn(row.entry, member.id)"
          >
            {{ text }}
          </button>
          <template v-else>{{ text }}</template>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table {
  table-layout: fixed;
}

thead {
  position: sticky;
  top: 0;
  background: var(--surface);
  vertical-align: bottom;
}

.table thead .camp {
  width: 16rem;
  color: var(--accent);
  font: 700 1.15rem var(--serif);
}

.table thead .foe {
  color: var(--danger);
}

.table .member {
  text-align: center;
  overflow-wrap: anywhere;
}

.table thead .member {
  color: var(--ink);
  font-size: 0.87rem;
  line-height: 1.15;
}

tbody tr:hover {
  background: var(--sunken);
}

.fortelyok {
  font-weight: 400;
}

.pin {
  padding-inline: 0.3rem;
  color: var(--muted);
}

.pin:hover,
.pin[aria-pressed='true'] {
  color: var(--accent);
}

.pin[aria-pressed='true'] svg {
  fill: currentColor;
}

.level {
  width: 100%;
  text-align: center;
}

.level:hover {
  text-decoration: underline;
}

.best {
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 600;
}
</style>
