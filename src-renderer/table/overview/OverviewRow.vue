<script setup lang="ts">
import { Ban, Dices, Tag } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import type { CheckAttempt } from '@shared/game/checks/attempt'
import { skillOf } from '@shared/game/rulebook'
import type { Sheet } from '@shared/game/sheet'
import { showDialog } from '../../app/dialogs'
import { router } from '../../app/router'
import { showEffects } from '../../effects/actions'
import EffectTags from '../../effects/EffectTags.vue'
import { percent, t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { displayName } from '../../roster/display-name'
import ClippedName from '../../ui/ClippedName.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { useCheck } from '../check'
import { rollAttempt } from '../check/rolling'
import { useParty } from '../party'
import CampButton from './CampButton.vue'
import { epLeft, stateLabel, valueOf, type Column } from './columns'
import InHand from './InHand.vue'

const { sheet } = defineProps<{
  sheet: Sheet
  columns: Column[]
  attempt?: CheckAttempt
  withChance: boolean
  isWide: boolean
  isRoller: boolean
}>()
const party = useParty()
const check = useCheck()
const characters = useCharacters()

const id = computed(() => sheet.character.id)
const name = computed(() => displayName(sheet.character))
const openCondition = (): Promise<void> => showDialog(import('./ConditionDialog.vue'), { id: id.value })

async function checkOn(skill: CatalogChoice): Promise<void> {
  check.chooseSkill({ ...skillOf(sheet.rules, skill), ...skill })
  check.chooseTeam(id.value)
  await router.push('/table/check')
}

function roll(): void {
  if (check.attempt?.roller.id !== id.value || check.setup.group) check.chooseTeam(id.value)
  rollAttempt()
}
</script>

<template>
  <tr :class="{ roller: isRoller, muted: party.absent.has(id) }">
    <td class="tall">
      <input
        type="checkbox"
        :checked="!party.absent.has(id)"
        :aria-label="t('table.takesPart', { name })"
        @change="party.setPresent(id, party.absent.has(id))"
      />
    </td>
    <td class="tall"><CampButton :character="sheet.character" /></td>
    <th scope="row" class="name">
      <RouterLink :to="`/character/${id}`" :title="name"><ClippedName :name="name" /></RouterLink>
    </th>
    <td v-for="column in columns" :key="column.key" class="number">
      <RouterLink
        v-if="column.key === 'problems' && valueOf(column.of(sheet)[0])"
        class="chip danger"
        :to="`/character/${id}`"
      >
        {{ column.of(sheet)[0] }}
      </RouterLink>
      <button
        v-else-if="column.pinned"
        type="button"
        class="link"
        :title="t('table.checkOn', { name, skill: column.label })"
        @click="checkOn(column.pinned)"
      >
        {{ column.of(sheet)[0] }}
      </button>
      <template v-for="(cell, index) in column.of(sheet)" v-else :key="index">
        {{ index > 0 ? ' /' : '' }}
        <ExplainedValue v-if="typeof cell === 'object'" :label="`${name} ${column.label}`" :of="cell" />
        <template v-else>{{ cell }}</template>
      </template>
    </td>
    <td v-if="withChance">
      <span v-if="attempt" class="row chance">
        <button
          type="button"
          class="odds grow"
          :aria-pressed="isRoller"
          :title="t('check.makeRoller', { name })"
          @click="check.chooseTeam(id)"
        >
          <span class="bar" :style="{ scale: `${attempt.chance} 1` }" />
          <Ban v-if="attempt.rolls.obstacle" role="img" :aria-label="t('check.noRoll')" />
          <b v-else>{{ percent(attempt.chance) }}</b>
        </button>
        <button
          type="button"
          class="button compact roll"
          :disabled="attempt.rolls.obstacle !== undefined || attempt.contest?.settled"
          :aria-label="t('check.rollFor', { name })"
          :title="t('check.rollFor', { name })"
          @click="roll"
        >
          <Dices />
        </button>
      </span>
    </td>
    <td class="tall life">
      <button
        type="button"
        class="button"
        :class="{ danger: sheet.life.condition !== 'unhurt' }"
        :title="t('table.conditionOf', { name })"
        @click="openCondition"
      >
        {{ epLeft(sheet) }}/{{ sheet.life.ep.total }}
        <small v-if="sheet.life.condition !== 'unhurt'">{{ stateLabel(sheet) }}</small>
      </button>
    </td>
    <td class="row in-hand">
      <InHand :sheet="sheet" :with-values="!isWide" />
      <button
        type="button"
        class="link give"
        :aria-label="t('effects.addTo', { name })"
        :title="t('effects.addTo', { name })"
        @click="showEffects([id])"
      >
        <Tag />
      </button>
    </td>
    <td v-if="sheet.character.effects.length > 0" class="effects">
      <EffectTags :owner="sheet" @change="characters.edit(id, $event, { screen: 'table' })" />
    </td>
  </tr>
</template>

<style scoped>
tr {
  grid-template-rows: 23px 16px;
  padding-block: 1.5px;
  border-top: 1px solid var(--line);
}

.tall {
  grid-row: 1 / 3;
}

.life {
  grid-column: -2;
}

.life .button {
  flex-direction: column;
  gap: 0;
  width: 100%;
  padding: 0;
  font-size: 0.9rem;
  line-height: 1;
}

.life small {
  font-size: 0.72rem;
}

.in-hand {
  grid-area: 2 / 3 / 3 / -2;
  gap: 0.4rem;
  font-size: 0.8rem;
}

.give {
  display: flex;
  flex: none;
}

.effects {
  grid-area: 3 / 2 / 4 / -1;
}

.effects > * {
  padding-block: 3px 2px;
  font-size: 0.9rem;
}

.roller {
  background: var(--accent-wash);
}

.number {
  text-align: center;
  white-space: nowrap;
}

.name {
  min-width: 0;
  text-align: left;
}

.name a:hover {
  text-decoration: underline;
}

.chance {
  gap: 2px;
  font-size: 0.85rem;
}

.chance .roll {
  min-height: 1.4rem;
  padding: 0 0.25rem;
}

.odds {
  position: relative;
  height: 1.4rem;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  text-align: center;
  white-space: nowrap;
}

.odds:hover {
  border-color: var(--accent);
}

.bar {
  position: absolute;
  inset: auto 0 0;
  height: 3px;
  background: var(--accent);
  transform-origin: left;
}
</style>
