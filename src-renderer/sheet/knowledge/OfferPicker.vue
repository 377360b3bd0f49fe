<script setup lang="ts">
// A picker above the rows that it adds to. Enter in a row's field comes back to it, for the next pick.
import { computed, ref, useTemplateRef } from 'vue'
import { cutsOf } from '@shared/core/names'
import { isAvailable, type PurchaseOffer } from '@shared/game/character/offers'
import { archetypesWanting } from '@shared/game/generator/keywords'
import type { Sheet } from '@shared/game/sheet'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import type { PickerOption } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useSheet } from '../open-sheet'
import { groupOf, groupOptions } from './groups'
import OfferPreview from './OfferPreview.vue'

const { field, offers, customOffers } = defineProps<{
  label: string
  field: 'skills' | 'fortelyok' | 'weapons'
  offers: (sheet: Sheet) => PickerOption<PurchaseOffer>[]
  customOffers: (sheet: Sheet, name: string) => PickerOption<PurchaseOffer>[]
}>()
const { sheet, rules, edit, jumpTo } = useSheet()
const picker = useTemplateRef('picker')
const group = ref('')
const onlyAvailable = ref(false)
const groups = computed(() => groupOptions(rules.value, field))

function options(): PickerOption<PurchaseOffer>[] {
  const wanting = archetypesWanting(rules.value, useRules().houseRules.archetypes ?? [])
  return offers(sheet.value)
    .filter(({ value }) => !group.value || groupOf(value) === group.value)
    .filter(({ value }) => !onlyAvailable.value || isAvailable(sheet.value, value))
    .map((option) => {
      const { skill, fortely, weapon } = option.value
      const entry = skill ?? fortely ?? weapon
      const subject = cutsOf(option.label).find(({ name }) => name === entry?.name)?.subject
      const sets = wanting(entry?.id ?? '', subject)
      return { ...option, sets, keywords: [option.keywords, ...sets].join(' ') }
    })
}

const fallbacks = (typed: string): PickerOption<PurchaseOffer>[] => customOffers(sheet.value, typed)

async function take(offer: PurchaseOffer): Promise<void> {
  edit(offer.take)
  await jumpTo(offer.field)
}

function backToPicker({ target }: KeyboardEvent): void {
  if (target instanceof HTMLInputElement && 'typing' in target.dataset) picker.value?.querySelector('input')?.focus()
}
</script>

<template>
  <div class="stack" @keydown.enter="backToPicker">
    <div ref="picker" class="row wrap" :data-field="field">
      <TypeAhead class="search" :label="label" :options="options" :fallbacks="fallbacks" @pick="take">
        <template #preview="{ value }">
          <slot name="preview" :offer="value"><OfferPreview :offer="value" /></slot>
        </template>
      </TypeAhead>
      <SelectField v-model="group" bare :label="t('generator.group')" :options="groups" />
      <TickBox v-model="onlyAvailable" :label="t('generator.onlyAvailable')" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.row > :deep(.search) {
  flex: 1 1 16rem;
}
</style>
