<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import { needsBothHands, putInHand, wieldAlone } from '@shared/game/melee/hands'
import { woundedFigures, type Stance } from '@shared/game/table/stance'
import { t } from '../../locales/index'
import StatValue from '../../ui/StatValue.vue'
import { useSheet } from '../open-sheet'
import { pairNote } from '../combat/weapon-labels'
import EmptyNote from './EmptyNote.vue'
import HeldWeapon from './HeldWeapon.vue'
import PlaySection from './PlaySection.vue'
import WeaponRow from './WeaponRow.vue'

const { stance } = defineProps<{ stance: Stance }>()
const emit = defineEmits<{ shoot: [index: number]; strike: [] }>()
const { sheet, edit } = useSheet()

const rows = computed(() => {
  const inHand = stance.drawn ? [stance.drawn] : stance.held
  const hasFreeHand = !stance.drawn && inHand.length > 0 && !stance.held.some(({ weapon }) => needsBothHands(weapon))
  return sheet.value.weapons.map((values) => {
    const isHeld = sheet.value.twoWeapons
      ? values.kind === 'melee' && values.entry.hand !== undefined
      : inHand.some((held) => held === values)
    const isOff = isHeld && inHand.length > 1 && values.entry.hand === 'off'
    return {
      weapon: { id: values.entry.id, kind: values.kind, name: values.label },
      sp: values.sp,
      isMain: isHeld && !isOff,
      isOff,
      canPair: isOff || (hasFreeHand && !isHeld && values.kind === 'melee' && !needsBothHands(values.weapon)),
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
      <WeaponRow
        v-for="(row, index) in rows"
        :key="index"
        v-bind="row"
        @wield="edit((draft) => wieldAlone(draft, index))"
        @pair="toggleOffHand(index)"
        @shoot="emit('shoot', index)"
      />
    </ul>
    <EmptyNote v-else :text="t('play.noWeapons')" tab="combat" />
    <!-- Below the rows, which a longer card would move from under the pointer. -->
    <p v-if="sheet.twoWeapons" class="small muted">{{ pairNote(sheet.twoWeapons) }}</p>
    <div class="stats">
      <StatValue :label="t('game.manoverBase')" :of="sheet.manover.base" />
      <StatValue :label="t('game.manoverPoints')" :of="sheet.manover.points" />
    </div>
  </PlaySection>
</template>

<style scoped>
.stats > * {
  flex-direction: row;
  align-items: baseline;
  gap: 0.4rem;
}
</style>
