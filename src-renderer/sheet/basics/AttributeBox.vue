<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTE_NAMES, type AttributeId } from '@shared/game/attributes'
import { attributeCost } from '@shared/game/character/budgets'
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import NumberField from '../../ui/NumberField.vue'
import { useSheet } from '../open-sheet'

const { id, value } = defineProps<{ id: AttributeId; value: number; limits: string }>()
const { edit, problemsAt, waivedAt } = useSheet()

const costLine = computed(() => {
  const cost = attributeCost(value)
  if (value === SCALES.attribute.max) return t('sheet.pointCost', { cost })
  return t('sheet.pointCostAndNext', { cost, next: attributeCost(value + 1) - cost })
})
</script>

<template>
  <div class="attribute" :data-field="`attributes.${id}`">
    <h3>
      <RuleName :id="id" kind="attribute">{{ ATTRIBUTE_NAMES[id] }}</RuleName>
    </h3>
    <NumberField
      bare
      :model-value="value"
      :label="ATTRIBUTE_NAMES[id]"
      :scale="SCALES.attribute"
      :warn="problemsAt(`attributes.${id}`).length > 0"
      :waived="waivedAt(`attributes.${id}`).length > 0"
      @update:model-value="edit((draft) => (draft.attributes[id] = $event))"
    />
    <span class="small muted">{{ limits }}</span>
    <span class="small muted">{{ costLine }}</span>
  </div>
</template>

<style scoped>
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
