<script setup lang="ts">
// Offers the rulebook's weapons, armours and shields; any other name makes an item.
import { keysOf } from '@shared/core/keys'
import { sameName } from '@shared/core/names'
import { SHIELDS } from '@shared/game/catalog/armoury'
import { listedWeapons } from '@shared/game/character/mastery'
import { armourSchema } from '@shared/game/character/schema'
import { BARE_HANDS } from '@shared/game/melee/weapon'
import type { Gear } from '@shared/game/money/gear'
import type { Rulebook } from '@shared/game/rulebook'
import { t } from '../locales/index'
import type { PickerOption } from '../ui/options'
import TypeAhead from '../ui/TypeAhead.vue'
import { gearKindLabel, gearName } from './labels'

const { rules } = defineProps<{ rules: Rulebook }>()
const emit = defineEmits<{ pick: [gear: Gear] }>()

function optionOf(gear: Gear): PickerOption<Gear> {
  const label = gearName(rules.edition, gear)
  const aliases = (gear.kind === 'weapon' && rules[gear.entry.kind].get(gear.entry.id)?.aliases) || []
  return { value: gear, label, tag: gearKindLabel(gear), keywords: aliases.join(' '), sets: [label, ...aliases] }
}

const options = (): PickerOption<Gear>[] => [
  ...listedWeapons(rules)
    .filter(({ id }) => id !== BARE_HANDS)
    .map((entry) => optionOf({ kind: 'weapon', entry })),
  ...keysOf(rules.edition.armoury.structures).map((structure) =>
    optionOf({ kind: 'armour', entry: armourSchema(rules.edition).parse({ structure, worn: false }) }),
  ),
  ...keysOf(SHIELDS).map((size) => optionOf({ kind: 'shield', entry: { size } })),
]

/** The name of a weapon or an armour never becomes a line of equipment. */
const asItem = (name: string): PickerOption<Gear>[] =>
  options().some(({ sets }) => sets?.some((known) => sameName(known, name)))
    ? []
    : [optionOf({ kind: 'item', entry: { name, size: 'small', count: 1 } })]
</script>

<template>
  <TypeAhead
    :label="t('money.addGear')"
    :options="options"
    :fallbacks="asItem"
    picks-on-leaving
    @pick="emit('pick', $event)"
  />
</template>
