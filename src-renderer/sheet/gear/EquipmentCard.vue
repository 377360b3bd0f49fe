<script setup lang="ts">
import { Forward, Plus, X } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import { ITEM_SIZES } from '@shared/game/catalog/vocabulary'
import { SCALES } from '@shared/game/scales'
import { handOver } from '../../evening/actions'
import { say, t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import BudgetChip from '../BudgetChip.vue'
import { useSheet } from '../open-sheet'

const { character, sheet, edit, amend, remove } = useSheet()
const list = useTemplateRef('list')

async function add(): Promise<void> {
  edit((draft) => draft.equipment.push({ name: '', size: 'small', count: 1 }))
  await nextTick()
  list.value?.querySelector<HTMLElement>('li:last-child input')?.focus()
}
</script>

<template>
  <SectionCard :title="t('sheet.equipment')" :hint="say(sheet.rules.edition.hints.load)">
    <template #aside><BudgetChip load :label="t('sheet.load')" :budget="sheet.burden.load" /></template>
    <ul ref="list" class="stack tight">
      <li v-for="(item, index) in character.equipment" :key="index" class="row item">
        <TextField
          bare
          class="grow"
          :model-value="item.name"
          :label="t('sheet.item')"
          @update:model-value="amend('equipment', index, { name: $event })"
          @keydown.enter="add"
        />
        <TextField
          bare
          class="grow"
          :model-value="item.note"
          :label="t('evening.noteOf', { name: item.name })"
          :placeholder="t('evening.note')"
          @update:model-value="amend('equipment', index, { note: $event || undefined })"
        />
        <SelectField
          bare
          :model-value="item.size"
          :label="t('sheet.sizeOf', { name: item.name })"
          :options="optionsOf(ITEM_SIZES, (size) => t(`game.${size}`))"
          @update:model-value="amend('equipment', index, { size: $event })"
        />
        <NumberField
          bare
          :model-value="item.count"
          :label="t('sheet.countOf', { name: item.name })"
          :scale="SCALES.count"
          @update:model-value="amend('equipment', index, { count: $event })"
        />
        <IconButton
          :icon="Forward"
          :label="t('evening.handOverNamed', { name: item.name })"
          @click="handOver(character.id, index)"
        />
        <IconButton :icon="X" :label="t('app.remove', { name: item.name })" @click="remove('equipment', index)" />
      </li>
    </ul>
    <div>
      <button type="button" class="button" @click="add">
        <Plus />
        {{ t('sheet.addItem') }}
      </button>
    </div>
  </SectionCard>
</template>
