<script setup lang="ts">
import { Tag, X } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Sheet } from '@shared/game/sheet'
import { showDialog } from '../../app/dialogs'
import { showEffects } from '../../effects/actions'
import EffectTags from '../../effects/EffectTags.vue'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import RowResult from '../check/RowResult.vue'
import { openCheckOn } from '../lookup/pins'
import { useParty } from '../party'
import CampButton from './CampButton.vue'
import { epLeft, valueOf, type Column } from './columns'
import { stateLabel } from '../../sheet/vitals/wound-labels'
import InHand from './InHand.vue'
import PresenceBox from './PresenceBox.vue'

const { sheet } = defineProps<{
  sheet: Sheet
  columns: Column[]
  pins: Column[]
  withChance: boolean
  isWide: boolean
  isRoller: boolean
}>()
const party = useParty()
const characters = useCharacters()

const id = computed(() => sheet.character.id)
const name = computed(() => party.nameOf(sheet.character))
const openCondition = (): Promise<void> => showDialog(import('./ConditionDialog.vue'), { id: id.value })
</script>

<template>
  <tr :class="{ roller: isRoller, 'with-chance': withChance, muted: party.away.has(id) }">
    <td class="tall"><PresenceBox :ids="[id]" :label="t('table.takesPart', { name })" /></td>
    <td class="tall"><CampButton :character="sheet.character" /></td>
    <th scope="row" class="name" :class="{ alone: columns.length === 0 }">
      <RouterLink :to="`/character/${id}`">{{ name }}</RouterLink>
    </th>
    <td v-for="column in columns" :key="column.key" class="number">
      <RouterLink
        v-if="column.key === 'problems' && valueOf(column.of(sheet)[0])"
        class="chip danger"
        :to="`/character/${id}`"
      >
        {{ column.of(sheet)[0] }}
      </RouterLink>
      <template v-for="(cell, index) in column.of(sheet)" v-else :key="index">
        {{ index > 0 ? ' /' : '' }}
        <ExplainedValue v-if="typeof cell === 'object'" :label="`${name} ${column.label}`" :of="cell" />
        <template v-else>{{ cell }}</template>
      </template>
    </td>
    <td v-if="withChance" class="chance"><RowResult :character="sheet.character" /></td>
    <td class="tall life">
      <button
        type="button"
        class="button"
        :class="{ danger: sheet.life.condition !== 'unhurt' }"
        :title="t('table.conditionOf', { name })"
        @click="openCondition"
      >
        <!-- prettier-ignore -->
        <span>{{ epLeft(sheet) }}<small class="full">/{{ sheet.life.ep.total }}</small></span>
        <small v-if="sheet.life.condition !== 'unhurt'">{{ stateLabel(sheet) }}</small>
      </button>
    </td>
    <td class="row in-hand">
      <InHand :sheet="sheet" :with-values="!isWide && !withChance" />
      <button
        type="button"
        class="link give"
        :aria-label="t('effects.addTo', { name })"
        :title="t('effects.addTo', { name })"
        @click="showEffects([id])"
      >
        <Tag />
      </button>
      <button
        v-if="party.guestIds.includes(id)"
        type="button"
        class="link give"
        :aria-label="t('table.unseat', { name })"
        :title="t('table.unseat', { name })"
        @click="party.remove([id])"
      >
        <X />
      </button>
    </td>
    <td v-if="pins.length > 0" class="row wrap pins">
      <button
        v-for="pin in pins"
        :key="pin.key"
        type="button"
        class="chip"
        :title="t('table.checkOn', { name, skill: pin.label })"
        @click="pin.pinned && openCheckOn(pin.pinned, id)"
      >
        {{ pin.label }}
        <b>{{ pin.of(sheet)[0] }}</b>
      </button>
    </td>
    <td v-if="sheet.character.effects.length > 0" class="effects">
      <EffectTags :owner="sheet" @change="characters.edit(id, $event, { screen: 'table' })" />
    </td>
  </tr>
</template>

<style scoped>
tr {
  grid-template-rows: auto auto;
  align-content: center;
  padding-block: 1px;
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
  font-size: 1.1rem;
  line-height: 1;
}

.life small {
  font-size: 0.72rem;
}

.full {
  color: var(--muted);
  font-weight: 400;
}

.in-hand {
  grid-area: 2 / 3 / 3 / -2;
  gap: 0.4rem;
  font-size: 0.8rem;
  line-height: 1.15;
}

/* The chance goes under the name, which so keeps its whole line. */
.with-chance .name.alone {
  grid-area: 1 / 3 / 2 / -2;
}

.with-chance .in-hand {
  grid-column-end: -3;
}

.chance {
  grid-area: 2 / -3;
  padding-bottom: 2px;
}

.give {
  display: flex;
  flex: none;
}

.effects {
  grid-column: 3 / -1;
}

.row.pins {
  grid-column: 3 / -1;
  gap: 2px 0.25rem;
  padding-block: 2px;
}

.pins .chip {
  font-size: 0.8rem;
}

.pins .chip:hover,
.pins b {
  color: var(--accent);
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
  line-height: 1.15;
  text-align: left;
  overflow-wrap: anywhere;
}

.name a:hover {
  text-decoration: underline;
}
</style>
