<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf, keysOf } from '@shared/core/keys'
import { METAL_NAMES, PIECES } from '@shared/game/catalog/armoury'
import { armourSchema, type Armour } from '@shared/game/character/schema'
import { isMetal, structureOf } from '@shared/game/melee/armour'
import { SCALES } from '@shared/game/scales'
import { decimal, say, t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf, type Option } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import StatValue from '../../ui/StatValue.vue'
import TextField from '../../ui/TextField.vue'
import TickBox from '../../ui/TickBox.vue'
import FieldProblems from '../FieldProblems.vue'
import { sfeLabel } from './armour-labels'
import HandOverButton from './HandOverButton.vue'
import { armourTakenOff } from './taken-off'
import { useSheet } from '../open-sheet'

const { character, sheet, rules, edit } = useSheet()
const edition = computed(() => rules.value.edition)

const named = <Id extends string>(table: Record<Id, { name: string }>): Option<Id>[] =>
  keysOf(table).map((value) => ({ value, label: table[value].name }))
const set = (changes: Partial<Armour>): void => edit((draft) => Object.assign(draft.armour ?? {}, changes))

function setStructure(structure: Armour['structure'] | undefined): void {
  const { id, armour = armourTakenOff.get(id) } = character.value
  armourTakenOff.set(id, armour)
  edit(
    (draft) =>
      (draft.armour =
        structure === undefined ? undefined : armourSchema(edition.value).parse({ ...armour, structure })),
  )
}

function wear(piece: Armour['pieces'][number], isOn: boolean): void {
  set({ pieces: keysOf(PIECES).filter((id) => (id === piece ? isOn : character.value.armour?.pieces.includes(id))) })
}
</script>

<template>
  <SectionCard :title="t('combat.armour')" data-field="armour">
    <template v-if="character.armour" #aside>
      <HandOverButton
        :place="{ kind: 'armour' }"
        :name="character.armour.name || structureOf(edition, character.armour).name"
      />
    </template>
    <div class="row wrap bottom">
      <SelectField
        :model-value="character.armour?.structure"
        :label="t('combat.structure')"
        :options="[{ value: undefined, label: t('app.none') }, ...named(edition.armoury.structures)]"
        @update:model-value="setStructure"
      />
      <template v-if="character.armour">
        <SelectField
          v-if="isMetal(edition, character.armour)"
          :model-value="character.armour.metal"
          :label="t('combat.metal')"
          :options="optionsOf(keysOf(METAL_NAMES), (id) => METAL_NAMES[id])"
          @update:model-value="set({ metal: $event })"
        />
        <NumberField
          :model-value="character.armour.quality"
          :label="t('combat.material')"
          :scale="SCALES.armourQuality"
          data-control="quality"
          @update:model-value="set({ quality: $event })"
        />
        <SelectField
          :model-value="character.armour.workmanship"
          :label="t('combat.workmanship')"
          :options="named(edition.armoury.workmanships)"
          @update:model-value="set({ workmanship: $event })"
        />
        <template v-if="edition.armoury.fits">
          <SelectField
            :model-value="character.armour.fit"
            :label="t('combat.fit')"
            :options="named(edition.armoury.fits)"
            @update:model-value="set({ fit: $event })"
          />
          <NumberField
            :model-value="character.armour.damage ?? 0"
            :label="t('combat.armourDamage')"
            :scale="SCALES.armourDamage"
            @update:model-value="set({ damage: $event })"
          />
        </template>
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
          v-for="[type, sfe] in entriesOf(sheet.sfe ?? sheet.armour.sfe)"
          :key="type"
          :label="sfeLabel(type)"
          :of="sfe"
        />
        <StatValue :label="t('combat.cover')" :of="sheet.armour.cover" :text="`${sheet.armour.cover.total}%`" />
        <StatValue :label="t('combat.fullMgt')" :of="sheet.armour.fullMgt" />
        <StatValue
          v-if="sheet.armour.price"
          factors
          :label="t('combat.price')"
          :of="{ total: sheet.armour.price.total, terms: sheet.armour.price.factors }"
          :text="`${decimal(sheet.armour.price.total)}×`"
        />
      </div>
      <p class="small muted">{{ t('combat.priceHint') }}</p>
    </template>
    <div class="stats">
      <StatValue
        v-for="[type, sfe] in entriesOf((!sheet.armour && sheet.sfe) || {})"
        :key="type"
        :label="sfeLabel(type)"
        :of="sfe"
      />
      <StatValue :label="t('combat.combatMgt')" :of="sheet.burden.combatMgt" />
      <StatValue :label="t('combat.movementMgt')" :of="sheet.burden.movementMgt" />
      <p class="small muted grow">{{ say(edition.hints.mgt) }}</p>
    </div>
    <FieldProblems field="armour" />
  </SectionCard>
</template>

<style scoped>
@container tab (width < 44rem) {
  .field.grow,
  p.grow {
    flex-basis: 100%;
  }
}
</style>
