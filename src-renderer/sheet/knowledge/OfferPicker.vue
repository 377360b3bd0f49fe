<script setup lang="ts">
// A picker above the rows that it adds to. Enter in a row's field comes back to it, for the next pick.
import { useTemplateRef } from 'vue'
import type { Offer } from '@shared/game/character/offers'
import type { Sheet } from '@shared/game/sheet'
import type { PickerOption } from '../../ui/options'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useSheet } from '../open-sheet'
import OfferPreview from './OfferPreview.vue'

const { offers, customOffers } = defineProps<{
  label: string
  field: string
  offers: (sheet: Sheet) => PickerOption<Offer>[]
  customOffers: (sheet: Sheet, name: string) => PickerOption<Offer>[]
}>()
const { sheet, edit, jumpTo } = useSheet()
const picker = useTemplateRef('picker')
const options = (): PickerOption<Offer>[] => offers(sheet.value)
const fallbacks = (typed: string): PickerOption<Offer>[] => customOffers(sheet.value, typed)

async function take(offer: Offer): Promise<void> {
  edit(offer.take)
  await jumpTo(offer.field)
}

function backToPicker({ target }: KeyboardEvent): void {
  if (target instanceof HTMLInputElement && 'typing' in target.dataset) picker.value?.querySelector('input')?.focus()
}
</script>

<template>
  <div class="stack" @keydown.enter="backToPicker">
    <div ref="picker" :data-field="field">
      <TypeAhead :label="label" :options="options" :fallbacks="fallbacks" @pick="take">
        <template #preview="{ value }">
          <slot name="preview" :offer="value"><OfferPreview :offer="value" /></slot>
        </template>
      </TypeAhead>
    </div>
    <slot />
  </div>
</template>
