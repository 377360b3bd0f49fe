<script setup lang="ts">
import { Crosshair, Hand, Swords } from '@lucide/vue'
import { entriesOf } from '@shared/core/keys'
import { putInHand, wieldAlone } from '@shared/game/melee/hands'
import { woundedFigures, type Stance } from '@shared/game/table/stance'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import IconButton from '../../ui/IconButton.vue'
import StatValue from '../../ui/StatValue.vue'
import { steady } from '../../ui/steady'
import { damageLabel } from '../labels'
import { useSheet } from '../open-sheet'
import EmptyNote from './EmptyNote.vue'
import HeldWeapon from './HeldWeapon.vue'
import PlaySection from './PlaySection.vue'
import RuleLabel from './RuleLabel.vue'

const { stance } = defineProps<{ stance: Stance }>()
const emit = defineEmits<{ shoot: [index: number]; strike: [] }>()
const { sheet, edit } = useSheet()

const rows = steady(() => {
  const inHand = stance.drawn ? [stance.drawn] : stance.held
  return sheet.value.weapons.map((values) => {
    const isHeld = sheet.value.twoWeapons
      ? values.kind === 'melee' && values.entry.hand !== undefined
      : inHand.some((held) => held === values)
    const isOff = isHeld && inHand.length > 1 && values.entry.hand === 'off'
    return {
      values,
      isMain: isHeld && !isOff,
      isOff,
      canPair: values.kind === 'melee' && !stance.drawn && inHand.length > 0 && (isOff || !isHeld),
      figures: entriesOf(woundedFigures(sheet.value, values)).filter(([value]) => value !== 'ke'),
    }
  })
})

/** The weapon that is in hand unmarked, as the best one, stays there. */
function toggleOffHand(index: number): void {
  const main = rows.value.findIndex(({ isMain }) => isMain)
  const wasOff = rows.value[index]?.isOff
  edit((draft) => {
    wieldAlone(draft, main)
    if (!wasOff) putInHand(draft, 'off', index)
  })
}
</script>

<template>
  <PlaySection :title="t('play.weapons')">
    <HeldWeapon :stance="stance" @shoot="emit('shoot', $event)" @strike="emit('strike')" />
    <ul v-if="rows.length > 0" class="rows">
      <li v-for="({ values, isMain, isOff, canPair, figures }, index) in rows" :key="index" class="row">
        <IconButton
          :icon="Hand"
          :label="t('play.take', { name: values.label })"
          :aria-pressed="isMain"
          @click="edit((draft) => wieldAlone(draft, index))"
        />
        <b class="grow">
          <RuleLabel
            :id="values.entry.id"
            :kind="values.kind"
            :name="values.label"
            :action="values.kind === 'ranged' ? t('play.shoot', { name: values.label }) : undefined"
            @act="emit('shoot', index)"
          >
            <Crosshair class="muted" />
          </RuleLabel>
        </b>
        <span v-for="[value, figure] in figures" :key="value" class="figure">
          <span class="caption" aria-hidden="true">{{ t(`game.${value}`) }}</span>
          <ExplainedValue :label="`${values.label} ${t(`game.${value}`)}`" :of="figure" />
        </span>
        <span class="figure damage">
          <ExplainedValue v-if="values.sp" :label="`${values.label} SP`" :of="values.sp" :text="damageLabel(values)" />
        </span>
        <IconButton
          :class="{ unused: !canPair }"
          :icon="Swords"
          :label="t('play.takeOff', { name: values.label })"
          :aria-pressed="isOff"
          @click="toggleOffHand(index)"
        />
      </li>
    </ul>
    <EmptyNote v-else :text="t('play.noWeapons')" tab="combat" />
    <div class="stats">
      <StatValue :label="t('game.manoverBase')" :of="sheet.manover.base" />
      <StatValue :label="t('game.manoverPoints')" :of="sheet.manover.points" />
    </div>
  </PlaySection>
</template>

<style scoped>
li.row {
  gap: 0.35rem;
  padding: 0.08rem 0;
}

.figure {
  display: flex;
  flex: none;
  align-items: baseline;
  gap: 0.2rem;
  min-width: 3rem;
}

.damage {
  justify-content: end;
}

li > .button.icon {
  width: 1.65rem;
  min-height: 1.65rem;
}

li > .button.icon[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
}

.unused {
  visibility: hidden;
}

.stats > * {
  flex-direction: row;
  align-items: baseline;
  gap: 0.4rem;
}
</style>
