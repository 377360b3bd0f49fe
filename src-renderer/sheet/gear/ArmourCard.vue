<script setup lang="ts">
import { keysOf } from '@shared/core/keys'
import type { Armour } from '@shared/game/character/schema'
import { SCALES } from '@shared/game/scales'
import { METALS, PIECES, SFE_TYPES, STRUCTURES, WORKMANSHIPS } from '@shared/k100/catalog/armour'
import { isMetal } from '@shared/k100/melee/armour'
import { decimal, t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import type { Option } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import StatValue from '../../ui/StatValue.vue'
import TextField from '../../ui/TextField.vue'
import TickBox from '../../ui/TickBox.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'

const PLAIN: Omit<Armour, 'structure'> = {
  name: '',
  metal: 'acel',
  quality: 0,
  workmanship: 'atlagos',
  pieces: ['mellvert'],
  worn: true,
}

const { character, sheet, edit } = useSheet()

const named = <Id extends string>(table: Record<Id, { name: string }>): Option<Id>[] =>
  keysOf(table).map((value) => ({ value, label: table[value].name }))
const set = (changes: Partial<Armour>): void => edit((draft) => Object.assign(draft.armour ?? {}, changes))

function setStructure(structure: Armour['structure'] | undefined): void {
  edit((draft) => (draft.armour = structure && { ...PLAIN, ...draft.armour, structure }))
}

function wear(piece: Armour['pieces'][number], isOn: boolean): void {
  set({ pieces: keysOf(PIECES).filter((id) => (id === piece ? isOn : character.value.armour?.pieces.includes(id))) })
}
</script>

<template>
  <SectionCard :title="t('combat.armour')" data-field="armour">
    <div class="row wrap bottom">
      <SelectField
        :model-value="character.armour?.structure"
        :label="t('combat.structure')"
        :options="[{ value: undefined, label: t('app.none') }, ...named(STRUCTURES)]"
        @update:model-value="setStructure"
      />
      <template v-if="character.armour">
        <SelectField
          v-if="isMetal(character.armour)"
          :model-value="character.armour.metal"
          :label="t('combat.metal')"
          :options="named(METALS)"
          @update:model-value="set({ metal: $event })"
        />
        <NumberField
          :model-value="character.armour.quality"
          :label="t('combat.material')"
          :scale="SCALES.armourQuality"
          @update:model-value="set({ quality: $event })"
        />
        <SelectField
          :model-value="character.armour.workmanship"
          :label="t('combat.workmanship')"
          :options="named(WORKMANSHIPS)"
          @update:model-value="set({ workmanship: $event })"
        />
        <TextField
          class="grow"
          :model-value="character.armour.name"
          :label="t('combat.armourName')"
          @update:model-value="set({ name: $event })"
        />
      </template>
    </div>
    <template v-if="character.armour && sheet.armour">
      <div class="row wrap">
        <TickBox
          v-for="{ value, label } in named(PIECES)"
          :key="value"
          :model-value="character.armour.pieces.includes(value)"
          :label="label"
          @update:model-value="wear(value, $event)"
        />
        <span class="grow" />
        <TickBox
          :model-value="character.armour.worn"
          :label="t('combat.worn')"
          @update:model-value="set({ worn: $event })"
        />
      </div>
      <div class="stats">
        <StatValue
          v-for="type in SFE_TYPES"
          :key="type"
          :label="`${t(`game.${type}`)} SFÉ`"
          :of="sheet.armour.sfe[type]"
        />
        <StatValue :label="t('combat.cover')" :of="sheet.armour.cover" :text="`${sheet.armour.cover.total}%`" />
        <StatValue :label="t('combat.fullMgt')" :of="sheet.armour.fullMgt" />
        <StatValue
          factors
          :label="t('combat.price')"
          :of="{ total: sheet.armour.price.total, terms: sheet.armour.price.factors }"
          :text="`${decimal(sheet.armour.price.total)}×`"
        />
      </div>
      <p class="small muted">{{ t('combat.priceHint') }}</p>
    </template>
    <div class="stats">
      <StatValue :label="t('combat.combatMgt')" :of="sheet.burden.combatMgt" />
      <StatValue :label="t('combat.movementMgt')" :of="sheet.burden.movementMgt" />
      <p class="small muted grow">{{ t('combat.mgtHint') }}</p>
    </div>
    <FieldProblems field="armour" />
  </SectionCard>
</template>
