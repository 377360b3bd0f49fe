<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watchEffect } from 'vue'
import { sheetOfFighter } from '@shared/game/fight/state/fighter-sheet'
import { STABILISED } from '@shared/game/effects/status'
import { SPELL, rangedAt } from '@shared/game/fight/state/fight-state'
import { isParty } from '@shared/game/fight/view/outcome'
import { tagsOf, type FighterRowView } from '@shared/game/fight/view/view'
import { unmarkedBoxes } from '@shared/game/health/boxes'
import type { Harm } from '@shared/game/health/damage'
import { describeHarmTaken } from '@shared/wording/fights'
import { describeTerm } from '@shared/wording/terms'
import { language, t } from '../../locales/index'
import { rangeLabel } from '../../sheet/combat/weapon-labels'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import IconButton from '../../ui/IconButton.vue'
import PortraitMark from '../../ui/PortraitMark.vue'
import { joined } from '../../ui/joined'
import { useFight } from '../fight'
import ForPlayersMark from '../for-players/ForPlayersMark.vue'
import { focusNextStep } from '../keyboard'
import { openFighter } from '../moves'
import SelectBox from '../selection/SelectBox.vue'
import FighterEffects from './FighterEffects.vue'
import SideLabel from './SideLabel.vue'

const { row, isOnTurn, suffered } = defineProps<{
  row: FighterRowView
  sideName: string
  isOnTurn: boolean
  isTarget: boolean
  mayBeAimedAt: boolean
  isRunning: boolean
  isOver: boolean
  /** From the last blow. */
  suffered?: Harm
}>()
const fight = useFight()

const sheet = computed(() => sheetOfFighter(fight.context, row.state))
const left = computed(() => unmarkedBoxes(row.boxes, row.state.wounds))
const weapon = computed(() => {
  const { opensWith } = row.state
  if (opensWith === SPELL) return t('fight.spell')
  const drawn = sheet.value && rangedAt(sheet.value, opensWith)
  if (drawn)
    return `${drawn.label} (${joined([`CÉ ${drawn.equipped.ce.total}`, Boolean(drawn.range) && rangeLabel(drawn)])})`
  return `${row.weapon} (${t('fight.blade', { blade: row.blade })})`
})
const gear = computed(() =>
  joined([row.heads !== undefined && t('fight.heads', { heads: row.heads }), weapon.value], ' · '),
)
const tags = computed(() => [
  ...tagsOf(row).map((term) => describeTerm(term, language.value)),
  ...(row.state.now.late ? [t('fight.late')] : []),
])
const whyDown = computed(() => {
  if (row.condition === 'hurt' || row.condition === 'unhurt') return t('fight.down')
  const isStable = row.condition === 'dying' && row.state.effects?.some(({ id }) => id === STABILISED)
  return t(isStable ? 'fight.stabilised' : `game.${row.condition}`)
})
const loss = computed(() => describeHarmTaken(suffered).join(', '))

/** The dice come next. */
async function aim(): Promise<void> {
  fight.aimAt(row.id)
  await nextTick()
  focusNextStep()
}

const line = useTemplateRef('line')
// In the frame, whose own layout then serves for both.
watchEffect(() => isOnTurn && requestAnimationFrame(() => line.value?.scrollIntoView({ block: 'nearest' })))
</script>

<template>
  <tr
    ref="line"
    :class="{ down: !row.isUp, foe: !isParty(row.state.side), target: isTarget }"
    :aria-current="isOnTurn || undefined"
  >
    <td v-if="!isOver" class="tick-cell"><SelectBox :ids="[row.id]" :name="row.name" /></td>
    <td v-if="isRunning" class="number initiative">{{ row.initiative }}</td>
    <th scope="row">
      <div class="row">
        <PortraitMark :name="row.state.name" :picture="sheet?.character.portrait" size="1.8rem" />
        <div class="grow fighter">
          <div class="naming">
            <button type="button" class="who" :disabled="isOver" @click="openFighter(row.id)">{{ row.name }}</button>
            <ForPlayersMark v-if="!isOver" :row="row" />
            <b v-if="loss" class="chip loss">{{ loss }}</b>
          </div>
          <div class="small details">
            <SideLabel :side="row.state.side" :name="sideName" />
            <template v-if="row.isUp">
              <span class="muted">{{ gear }}</span>
              <span v-for="(tag, index) in tags" :key="index" class="chip">{{ tag }}</span>
            </template>
            <b v-else class="chip why-down">{{ whyDown }}</b>
            <FighterEffects v-if="row.state.effects ?? row.state.pendingEffects" :row="row" :inert="isOver" />
          </div>
        </div>
      </div>
    </th>
    <td class="number"><ExplainedValue :label="`${row.name} TÉ`" :of="row.te" /></td>
    <td class="number ve" :class="{ danger: row.state.wounds.veLoss > 0 }">
      <ExplainedValue :label="`${row.name} VÉ`" :of="row.ve" />
    </td>
    <td class="life" :class="{ grave: row.column > 2 }">
      <b>{{ `${left}/${row.boxes}` }}</b>
      <b v-if="row.column > 0" class="small column">{{ ` S${row.column}` }}</b>
      <span class="meter"><span :style="{ width: `${(100 * left) / row.boxes}%` }" /></span>
    </td>
    <template v-if="isRunning">
      <td class="number" :class="{ muted: row.attacksLeft === 0 }">
        {{ row.isUp ? `${row.attacksLeft}/${row.attacks}` : '' }}
      </td>
      <td class="aim">
        <IconButton
          v-show="mayBeAimedAt"
          :icon="Crosshair"
          :label="t('fight.aimAt', { name: row.name })"
          :aria-pressed="isTarget"
          @click="aim"
        />
      </td>
    </template>
  </tr>
</template>

<style scoped>
/* A layer of its own, which is not painted again when another row changes. */
tr {
  --own: var(--accent);
  --own-wash: var(--accent-wash);
  position: relative;
}

.foe {
  --own: var(--danger);
  --own-wash: var(--danger-wash);
}

tr[aria-current] {
  background: var(--own-wash);
  box-shadow: inset 5px 0 var(--own);
}

.target {
  background: var(--sunken);
}

.table tr > th,
.table tr > td {
  padding-block: 0.1rem;
}

.table tr > .number {
  padding-left: 0;
}

.table tr > .tick-cell {
  padding: 0 0 0 0.7rem;
}

.initiative {
  color: var(--muted);
  font-weight: 600;
}

/* The party's portraits are round and the others' square. */
.row > .portrait-mark {
  border-color: var(--own);
  background: var(--own-wash);
}

.row > .portrait-mark::before {
  color: var(--own);
}

.foe .row > .portrait-mark {
  border-radius: 2px;
}

.fighter {
  line-height: 1.2;
}

.naming,
.details {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.1rem 0.4rem;
  font-weight: 400;
}

@container (min-width: 62rem) {
  .fighter {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 0.5rem;
    min-height: 2rem;
  }
}

.who {
  color: inherit;
  font-weight: 600;
  opacity: 1;
}

.who:hover:enabled {
  color: var(--accent);
  text-decoration: underline;
}

.details > .side-label {
  font-weight: 400;
}

.details > .chip {
  box-shadow: inset 0 0 0 1px var(--edge);
}

/* A foe's loss is good for the party. */
.loss {
  background: var(--danger);
  color: var(--surface);
}

.foe .loss {
  background: var(--accent);
}

.down {
  --own: var(--muted);
  --own-wash: var(--sunken);
  color: var(--muted);
}

.down .who {
  text-decoration: line-through;
}

.why-down {
  color: var(--ink);
}

.ve {
  font-weight: 600;
}

.table tr > .life {
  padding-left: 0.9rem;
  line-height: 1.2;
  white-space: nowrap;
}

.column {
  float: right;
  color: var(--muted);
  line-height: 1.4;
}

.meter,
.meter > span {
  display: block;
  clear: both;
  height: 4px;
  border-radius: 2px;
  background: var(--line);
}

.meter > span {
  background: var(--edge);
}

.grave .meter > span {
  background: var(--danger);
}

.grave .column {
  color: var(--danger);
}

.table tr > .aim {
  padding: 0;
  text-align: center;
}

.aim [aria-pressed='true'] {
  background: var(--ink);
  color: var(--surface);
}
</style>
