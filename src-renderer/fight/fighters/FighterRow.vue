<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watchEffect } from 'vue'
import { STABILISED } from '@shared/game/effects/status'
import { SPELL, rangedAt } from '@shared/game/fight/state/fight-state'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { unmarkedBoxes } from '@shared/game/health/boxes'
import { describeTerm } from '@shared/wording/terms'
import { language, t } from '../../locales/index'
import ClippedName from '../../ui/ClippedName.vue'
import { rangeLabel } from '../../sheet/combat/weapon-labels'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import IconButton from '../../ui/IconButton.vue'
import PortraitMark from '../../ui/PortraitMark.vue'
import { joined } from '../../ui/joined'
import { useFight } from '../fight'
import { openFighter } from '../moves'
import FighterEffects from './FighterEffects.vue'

const { row, isOnTurn } = defineProps<{
  row: FighterRowView
  isOnTurn: boolean
  isTarget: boolean
  mayBeAimedAt: boolean
  isOver: boolean
}>()
const fight = useFight()

const sheet = computed(() => fight.context.sheetOf(row.state.character))
const left = computed(() => unmarkedBoxes(row.boxes, row.state.wounds))
const weapon = computed(() => {
  const { opensWith } = row.state
  if (opensWith === SPELL) return t('fight.spell')
  const drawn = sheet.value && rangedAt(sheet.value, opensWith)
  if (drawn)
    return `${drawn.label} (${joined([`CÉ ${drawn.equipped.ce.total}`, Boolean(drawn.range) && rangeLabel(drawn)])})`
  return `${row.weapon} (${t('fight.blade', { blade: row.blade })})`
})
const effects = computed(() => [...(row.state.effects ?? []), ...(row.state.pendingEffects ?? [])])
/** All but what has a tag. */
const affects = computed(() =>
  row.affects
    .filter(({ effect }) => !effects.value.some(({ name }) => name === effect?.name))
    .map(({ term }) => describeTerm(term, language.value))
    .join(', '),
)
const gear = computed(() =>
  joined([row.heads !== undefined && t('fight.heads', { heads: row.heads }), weapon.value], ' · '),
)
const whyDown = computed(() => {
  if (row.condition === 'hurt' || row.condition === 'unhurt') return t('fight.down')
  const isStable = row.condition === 'dying' && row.state.effects?.some(({ id }) => id === STABILISED)
  return t(isStable ? 'fight.stabilised' : `game.${row.condition}`)
})

/** The dice come next. */
async function aim(): Promise<void> {
  fight.aimAt(row.id)
  await nextTick()
  document.querySelector<HTMLElement>('.turn form button')?.focus()
}

const line = useTemplateRef('line')
// In the frame, whose own layout then serves for both.
watchEffect(() => isOnTurn && requestAnimationFrame(() => line.value?.scrollIntoView({ block: 'nearest' })))
</script>

<template>
  <tr ref="line" :class="{ down: !row.isUp }" :aria-current="isOnTurn || undefined">
    <td class="number muted" :title="row.initiative?.toString()">{{ row.place }}</td>
    <th scope="row">
      <span class="row fighter" :title="joined([row.name, gear, affects], ' · ')">
        <PortraitMark :name="row.state.name" :picture="sheet?.character.portrait" size="1.8rem" />
        <span class="grow">
          <button type="button" class="who" :disabled="isOver" @click="openFighter(row.id)">
            <ClippedName :name="row.name" />
          </button>
          <span class="small clip gear">
            <b v-if="!row.isUp" class="danger">{{ whyDown }}</b>
            <template v-else>
              <span class="muted">{{ gear }}</span>
              <b v-if="affects" class="affects">{{ ` · ${affects}` }}</b>
            </template>
          </span>
        </span>
      </span>
      <FighterEffects v-if="effects.length > 0" class="tags" :row="row" :inert="isOver" />
    </th>
    <td class="number"><ExplainedValue :label="`${row.name} TÉ`" :of="row.te" /></td>
    <td class="number ve" :class="{ danger: row.state.wounds.veLoss > 0 }">
      <ExplainedValue :label="`${row.name} VÉ`" :of="row.ve" />
    </td>
    <td class="life">
      {{ left }}/{{ row.boxes }}
      <b v-if="row.column > 0" class="small" :class="row.column > 2 ? 'danger' : 'muted'">S{{ row.column }}</b>
      <span class="meter"><span :style="{ width: `${(100 * left) / row.boxes}%` }" /></span>
    </td>
    <td class="number">{{ row.isUp ? `${row.attacksLeft}/${row.attacks}` : '' }}</td>
    <td class="aim">
      <IconButton
        v-show="mayBeAimedAt"
        :icon="Crosshair"
        :label="t('fight.aimAt', { name: row.name })"
        :aria-pressed="isTarget"
        @click="aim"
      />
    </td>
  </tr>
</template>

<style scoped>
/* A layer of its own, which is not painted again when another row changes. */
tr {
  position: relative;
}

tr[aria-current] {
  background: var(--sunken);
  box-shadow: inset 4px 0 var(--accent);
}

.table tr > th,
.table tr > td {
  padding-block: 0.1rem;
}

.fighter {
  position: relative;
  line-height: 1.15;
}

.who {
  display: block;
  width: 100%;
  color: inherit;
  font-weight: 700;
  text-align: left;
  opacity: 1;
}

/* The whole cell is the name's button. */
.who::after {
  content: '';
  position: absolute;
  inset: 0;
}

.who:hover:enabled {
  color: var(--accent);
}

.down {
  color: var(--muted);
}

.gear {
  display: block;
  font-weight: 400;
}

.tags {
  margin-block: 0.1rem;
}

.affects {
  color: var(--accent);
}

.ve {
  font-size: 1.15rem;
  font-weight: 700;
}

.life {
  line-height: 1.2;
  white-space: nowrap;
}

.meter,
.meter > span {
  display: block;
  height: 4px;
  border-radius: 2px;
  background: var(--line);
}

.meter > span {
  background: var(--accent);
}

.table tr > .aim {
  padding: 0;
}

.aim [aria-pressed='true'] {
  background: var(--danger-wash);
  color: var(--danger);
  box-shadow: inset 0 0 0 1px var(--danger);
}
</style>
