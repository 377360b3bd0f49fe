<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { ITEM_SIZES } from '@shared/game/catalog/vocabulary'
import type { Character } from '@shared/game/character/schema'
import { SCALES } from '@shared/game/scales'
import { say, t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import BudgetChip from '../BudgetChip.vue'
import { useSheet } from '../open-sheet'
import HandOverButton from './HandOverButton.vue'

const { character, sheet, edit, amend, remove } = useSheet()
const list = useTemplateRef('list')

const NEW_ITEM: Character['equipment'][number] = { name: '', size: 'small', count: 1 }

/** A new row is stored once it has a name. */
const isAdding = ref(false)
const items = computed(() => character.value.equipment)
const rows = computed(() => (isAdding.value ? [...items.value, NEW_ITEM] : items.value))
/** The row with the cursor in its name, what that was then, and whether it has been erased since. */
const naming = ref<{ index: number; before: string; isErased?: boolean }>()
watch(
  () => character.value.id,
  () => (isAdding.value = false),
)

async function add(): Promise<void> {
  isAdding.value = true
  await nextTick()
  list.value?.querySelector<HTMLElement>('li:last-child input')?.focus()
}

/** An erased name is not stored: the item has its earlier one, or is a new row again. */
function rename(index: number, name: string): void {
  const isBlank = name.trim() === ''
  const before = naming.value?.before ?? ''
  if (naming.value) naming.value.isErased = isBlank
  if (index === items.value.length) {
    isAdding.value = isBlank
    if (!isBlank) edit((draft) => draft.equipment.push({ ...NEW_ITEM, name }))
  } else if (isBlank && before === '' && index === items.value.length - 1) {
    isAdding.value = true
    remove('equipment', index)
  } else amend('equipment', index, { name: isBlank ? before : name })
}
</script>

<template>
  <SectionCard :title="t('sheet.equipment')" :hint="say(sheet.rules.edition.hints.load)">
    <template #aside><BudgetChip load :label="t('sheet.load')" :budget="sheet.burden.load" /></template>
    <ul ref="list" class="stack tight">
      <li v-for="(item, index) in rows" :key="index" class="row item">
        <TextField
          bare
          class="grow"
          :model-value="naming?.index === index && naming.isErased ? '' : item.name"
          :label="t('sheet.item')"
          @update:model-value="rename(index, $event)"
          @focusin="naming = { index, before: item.name }"
          @focusout="naming = undefined"
          @keydown.enter="add"
        />
        <template v-if="index < items.length">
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
            amount
            @update:model-value="amend('equipment', index, { count: $event })"
          />
          <HandOverButton :place="{ kind: 'item', index }" :name="item.name" />
          <IconButton :icon="X" :label="t('app.remove', { name: item.name })" @click="remove('equipment', index)" />
        </template>
        <IconButton v-else :icon="X" :label="t('app.cancel')" @click="isAdding = false" />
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

<style scoped>
@container tab (width < 44rem) {
  .item {
    flex-wrap: wrap;
    gap: 0.3rem;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }

  .item > .grow {
    flex-basis: 45%;
  }

  .item > .icon {
    margin-left: auto;
  }
}
</style>
