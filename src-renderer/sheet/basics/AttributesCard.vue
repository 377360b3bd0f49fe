<script setup lang="ts">
import { ATTRIBUTES } from '@shared/game/attributes'
import { attributeLimits } from '@shared/game/character/budgets'
import { signed, t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import BudgetChip from '../BudgetChip.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'
import AttributeBox from './AttributeBox.vue'

const { character, sheet } = useSheet()
</script>

<template>
  <SectionCard :title="t('game.attributes')" data-field="attributes">
    <template #aside>
      <BudgetChip :label="t('sheet.attributePoints')" :budget="sheet.budgets.attributePoints" />
    </template>
    <div class="attributes">
      <AttributeBox
        v-for="id in ATTRIBUTES"
        :id="id"
        :key="id"
        :value="character.attributes[id]"
        :limits="attributeLimits(sheet, id).map(signed).join(' … ')"
      />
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

@container tab (width < 42rem) {
  .attributes {
    grid-template-columns: repeat(2, 1fr);
  }
}
</style>
