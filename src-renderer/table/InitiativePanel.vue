<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { canAct } from '@shared/game/health/life'
import { initiativeOrder, initiativeRoll, initiativeScale } from '@shared/game/table/initiative'
import { stanceOf } from '@shared/game/table/stance'
import type { Breakdown } from '@shared/game/terms'
import { notify } from '../app/notices'
import { useRules } from '../app/rules'
import { say, t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import { parseNumber } from '../ui/parse-number'
import SectionCard from '../ui/SectionCard.vue'
import { useLog } from './dice/log'
import { rollDie } from './dice/roll'
import { useParty } from './party'

const { edition } = useRules()
const die = `k${edition.initiative.faces}`
const party = useParty()

const characters = useCharacters()
const roster = useRoster()

const order = computed(() => {
  const isOut = (id: string): boolean => {
    const character = characters.living(id)
    return character !== undefined && !canAct({ rules: useRules().rulebook, character })
  }
  const names = new Map(roster.active.filter(({ id }) => !isOut(id)).map((entry) => [entry.id, displayName(entry)]))
  const rows = party.state.initiative.flatMap((row) =>
    names.has(row.id) ? [{ ...row, name: names.get(row.id) ?? '' }] : [],
  )
  return initiativeOrder(rows)
})

const keOf = (character: Character): Breakdown => stanceOf(characters.sheetOf(character)).ke

async function enter(rolls: { character: Character; roll: number }[], typed: boolean): Promise<void> {
  const rows = rolls.map(({ character, roll }) => ({ id: character.id, ke: keOf(character).total, roll }))
  const kept = typed ? party.state.initiative.filter(({ id }) => id !== rows[0]?.id) : []
  await party.perform(
    t('table.initiative'),
    party.editFor({ initiative: [...kept, ...rows] }),
    ...rolls.map(({ character, roll }) =>
      useLog().creationFor({
        who: [character.name],
        what: 'KÉ',
        dice: [
          { role: 'initiative', faces: edition.initiative.faces, terms: keOf(character).terms, face: roll, typed },
        ],
      }),
    ),
  )
}

const rollAll = (): Promise<void> =>
  enter(
    party.able.map((character) => ({ character, roll: initiativeRoll(edition, rollDie) })),
    false,
  )

async function type(id: string, event: Event): Promise<void> {
  const input = event.target as HTMLInputElement
  const roll = parseNumber(input.value, initiativeScale(edition))
  input.value = ''
  await characters.load([id])
  const character = characters.loaded.get(id)
  if (character && roll) await enter([{ character, roll }], true)
  else notify({ text: t('app.wholeRange', { ...initiativeScale(edition) }) })
}
</script>

<template>
  <SectionCard
    :title="t('table.initiative')"
    :hint="`${say(edition.hints.initiative)} ${t('table.initiativeHint')}`"
    class="initiative"
  >
    <template #aside>
      <button
        v-if="order.length > 0"
        type="button"
        class="button"
        @click="party.edit(t('table.clearOrder'), { initiative: [] })"
      >
        {{ t('table.clearOrder') }}
      </button>
      <button type="button" class="button primary" :disabled="party.able.length === 0" @click="rollAll">
        <Dices />
        {{ t('table.rollInitiative') }}
      </button>
    </template>
    <table v-if="order.length > 0" class="table" :aria-label="t('table.order')">
      <thead>
        <tr>
          <th>{{ t('table.order') }}</th>
          <th>{{ t('sheet.name') }}</th>
          <th class="number">KÉ</th>
          <th class="number">{{ die }}</th>
          <th class="number">{{ t('table.total') }}</th>
          <th class="number">{{ t('check.typed') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in order" :key="row.id">
          <td class="place">{{ row.place }}.</td>
          <th scope="row">{{ row.name }}</th>
          <td class="number">{{ row.ke }}</td>
          <td class="number">{{ row.roll }}</td>
          <td class="number">
            <b>{{ row.total }}</b>
          </td>
          <td class="number">
            <input
              class="input"
              :aria-label="t('check.realDie', { name: row.name })"
              :placeholder="die"
              @change="type(row.id, $event)"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </SectionCard>
</template>

<style scoped>
.initiative {
  max-width: 52rem;
}

.place {
  color: var(--accent);
  font-size: 1.2rem;
  font-weight: 600;
}

.input {
  width: 4rem;
  text-align: center;
}
</style>
