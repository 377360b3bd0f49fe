<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import { wieldAlone } from '@shared/game/melee/hands'
import { gripsOf, pilesOf, toggleOffHand } from '@shared/game/table/grips'
import { woundedFigures, type CombatValues } from '@shared/game/table/combat-values'
import { attackLabel } from '../../creatures/labels'
import { t } from '../../locales/index'
import StatValue from '../../ui/StatValue.vue'
import { useSheet } from '../open-sheet'
import { pairNote } from '../combat/weapon-labels'
import EmptyNote from './EmptyNote.vue'
import WeaponRow from './WeaponRow.vue'

const { combatValues } = defineProps<{ combatValues: CombatValues }>()
const emit = defineEmits<{ shoot: [index: number] }>()
const { sheet, edit } = useSheet()

/** A creature takes nothing in hand. */
const attacks = computed(() => sheet.value.character.creature?.attacks)
const grips = computed(() => gripsOf(sheet.value, combatValues))
const rows = computed(() =>
  pilesOf(grips.value).map(({ values, ...pile }) => ({
    weapon: { id: values.entry.id, kind: values.kind, name: values.label },
    sp: values.sp,
    ...pile,
    figures: entriesOf(woundedFigures(sheet.value, values)).filter(([value]) => value !== 'ke'),
  })),
)

function pair(index: number): void {
  const shown = grips.value
  edit((draft) => toggleOffHand(draft, shown, index))
}
</script>

<template>
  <ul v-if="attacks" class="rows">
    <li v-for="(attack, index) in attacks" :key="index" class="attack">
      <b>{{ attack.name || t('creatures.attack') }}</b>
      {{ ' ' }}
      <span class="small muted">{{ attackLabel(attack) }}</span>
    </li>
  </ul>
  <ul v-else-if="rows.length > 0" class="rows">
    <WeaponRow
      v-for="({ index, offIndex, ...row }, place) in rows"
      :key="place"
      v-bind="row"
      @wield="edit((draft) => wieldAlone(draft, index))"
      @pair="pair(offIndex)"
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
</template>

<style scoped>
.attack {
  padding-block: 0.35rem;
  overflow-wrap: anywhere;
}

.stats > * {
  flex-direction: row;
  align-items: baseline;
  gap: 0.4rem;
}
</style>
