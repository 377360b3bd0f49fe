<script setup lang="ts">
import { Plus, Trash2, X } from '@lucide/vue'
import { computed } from 'vue'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { Formula, OwnSpell } from '@shared/game/character/schema'
import { amendCaster } from '@shared/game/magic/casting-checks'
import { ELEMENTAL_ARKANUM } from '@shared/game/magic/elements'
import { arkanumTerm, arkanumokOf, castingAttributeOf, isMage, methodsOf } from '@shared/game/magic/formulas'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import RuleName from '../lookup/RuleName.vue'
import { useSheet } from '../sheet/open-sheet'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { spellName } from './labels'
import SpellWorkFields from './SpellWorkFields.vue'

const { sheet, character, edit } = useSheet()
const spells = computed(() => character.value.caster?.spells ?? [])
const arkanumok = computed(() => arkanumokOf(sheet.value))
const elemental = computed(() => {
  const skill = sheet.value.rules.skills.find(ELEMENTAL_ARKANUM)
  return skill && arkanumok.value.includes(skill.name) ? skill : undefined
})
const methods = computed(() => methodsOf(sheet.value).map(({ id, name }) => ({ value: id, label: name })))

const nameOf = ({ arkanum }: Formula): string => arkanumTerm(sheet.value, arkanum).name ?? arkanum
const newFormula = (): Formula => ({ arkanum: arkanumok.value[0] ?? '', strength: 1, complexity: 1 })

const setSpells = (all: OwnSpell[]): void => edit((draft) => amendCaster(draft, { spells: all }))
function change(index: number, recipe: (spell: OwnSpell) => unknown): void {
  edit((draft) => {
    const spell = draft.caster?.spells?.[index]
    if (spell) recipe(spell)
  })
}
const amend = (index: number, place: number, changes: Partial<Formula>): void =>
  change(index, ({ formulas }) => Object.assign(formulas[place] ?? {}, changes))
</script>

<template>
  <SectionCard
    v-if="isMage(sheet) || spells.length > 0"
    :title="t('magic.ownSpells')"
    :hint="t(arkanumok.length > 0 ? 'magic.ownSpellsHint' : 'magic.noArkanum')"
  >
    <div
      v-for="(spell, index) in spells"
      :key="index"
      class="stack tight own"
      role="group"
      :aria-label="spellName(spell)"
    >
      <div class="row wrap bottom">
        <TextField
          class="grow"
          :label="t('magic.spellName')"
          :model-value="spell.name"
          @update:model-value="change(index, (own) => (own.name = $event))"
        />
        <SelectField
          v-if="methods.length > 0"
          :label="t('magic.method')"
          :options="[{ value: '', label: t('magic.none') }, ...methods]"
          :model-value="spell.method ?? ''"
          @update:model-value="change(index, (own) => (own.method = $event || undefined))"
        />
        <IconButton
          :icon="Trash2"
          :label="t('app.remove', { name: spellName(spell) })"
          @click="setSpells(spells.toSpliced(index, 1))"
        />
      </div>
      <div v-for="(formula, place) in spell.formulas" :key="place" class="row wrap bottom">
        <SelectField
          :label="t('magic.arkanum')"
          :options="optionsOf([...new Set([...arkanumok, nameOf(formula)])], String)"
          :model-value="nameOf(formula)"
          @update:model-value="amend(index, place, { arkanum: $event })"
        />
        <NumberField
          v-for="value in ['strength', 'complexity'] as const"
          :key="value"
          :label="t(`magic.${value}`)"
          :scale="SCALES.formula"
          :model-value="formula[value]"
          @update:model-value="amend(index, place, { [value]: $event })"
        />
        <IconButton
          v-if="spell.formulas.length > 1"
          :icon="X"
          :label="t('app.remove', { name: nameOf(formula) })"
          @click="change(index, ({ formulas }) => formulas.splice(place, 1))"
        />
        <button
          v-if="
            place === spell.formulas.length - 1 && spell.formulas.length < SCALES.formulas.max && arkanumok.length > 0
          "
          type="button"
          class="button quiet"
          @click="change(index, ({ formulas }) => formulas.push(newFormula()))"
        >
          <Plus />
          {{ t('magic.addFormula') }}
        </button>
      </div>
      <SpellWorkFields
        :rules="sheet.rules"
        :spell="spell"
        @change="change(index, (own) => Object.assign(own, $event))"
      />
    </div>
    <div class="row wrap bottom">
      <button
        type="button"
        class="button"
        :disabled="arkanumok.length === 0"
        @click="setSpells([...spells, { name: '', formulas: [newFormula()] }])"
      >
        <Plus />
        {{ t('magic.addSpell') }}
      </button>
      <RuleName v-if="elemental" :id="elemental.id" kind="skill" class="button quiet">
        {{ t('magic.elementTables') }}
      </RuleName>
      <span class="grow" />
      <SelectField
        :label="t('magic.castingAttribute')"
        :options="optionsOf(ATTRIBUTES, (id) => ATTRIBUTE_NAMES[id])"
        :model-value="castingAttributeOf(character)"
        @update:model-value="edit((draft) => amendCaster(draft, { castingAttribute: $event }))"
      />
    </div>
  </SectionCard>
</template>

<style scoped>
.own {
  padding-bottom: 0.6rem;
  border-bottom: 1px solid var(--line);
}
</style>
