<script setup lang="ts">
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '@shared/game/attributes'
import { attributeCost, attributeLimits } from '@shared/game/character/budgets'
import { SCALES } from '@shared/game/scales'
import { signed, t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import NumberField from '../../ui/NumberField.vue'
import SectionCard from '../../ui/SectionCard.vue'
import BudgetChip from '../BudgetChip.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'

const { character, sheet, edit, problemsAt } = useSheet()

function costLine(id: AttributeId): string {
  const value = character.value.attributes[id]
  const cost = attributeCost(value)
  if (value === SCALES.attribute.max) return t('sheet.pointCost', { cost })
  return t('sheet.pointCostAndNext', { cost, next: attributeCost(value + 1) - cost })
}
</script>

<template>
  <SectionCard :title="t('game.attributes')" data-field="attributes">
    <template #aside>
      <BudgetChip :label="t('sheet.attributePoints')" :budget="sheet.budgets.attributePoints" />
    </template>
    <div class="attributes">
      <div v-for="id in ATTRIBUTES" :key="id" class="attribute" :data-field="`attributes.${id}`">
        <h3>
          <RuleName :id="id" kind="attribute">{{ ATTRIBUTE_NAMES[id] }}</RuleName>
        </h3>
        <NumberField
          bare
          :model-value="character.attributes[id]"
          :label="ATTRIBUTE_NAMES[id]"
          :scale="SCALES.attribute"
          :warn="problemsAt(`attributes.${id}`).length > 0"
          @update:model-value="edit((draft) => (draft.attributes[id] = $event))"
        />
        <span class="small muted">{{ attributeLimits(sheet, id).map(signed).join(' … ') }}</span>
        <span class="small muted">{{ costLine(id) }}</span>
      </div>
    </div>
    <FieldProblems v-for="id in ATTRIBUTES" :key="id" :field="`attributes.${id}`" />
  </SectionCard>
</template>

<style scoped>
.attributes {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.5rem;
}

.attribute {
  display: grid;
  align-content: start;
  justify-items: center;
  padding: 0.45rem 0.2rem;
  border-radius: 6px;
  background: var(--page);
  line-height: 1.25;
  text-align: center;
}

.attribute :deep(.number-field) {
  margin: 0.2rem 0;
  font-size: 1.25rem;
}
</style>
