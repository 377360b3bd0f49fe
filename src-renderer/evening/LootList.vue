<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import { ITEM_SIZES } from '@shared/game/catalog/vocabulary'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf, type Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import type { Loot } from './draft'

const { receivers } = defineProps<{ receivers: Option<string>[] }>()
const loot = defineModel<Loot[]>({ required: true })
const list = useTemplateRef('list')

async function add(): Promise<void> {
  loot.value = [...loot.value, { name: '', size: 'small', count: 1, receiverId: receivers[0]?.value ?? '' }]
  await nextTick()
  list.value?.querySelector<HTMLElement>('li:last-child input')?.focus()
}
</script>

<template>
  <ul v-if="loot.length > 0" ref="list" class="stack tight">
    <li v-for="(item, index) in loot" :key="index" class="row bottom">
      <TextField
        v-model="item.name"
        class="grow"
        :bare="index > 0"
        :label="t('sheet.item')"
        @keydown.enter.prevent="add"
      />
      <TextField v-model="item.note" class="grow" :bare="index > 0" :label="t('evening.note')" />
      <SelectField
        v-model="item.size"
        :bare="index > 0"
        :label="t('creatures.size')"
        :options="optionsOf(ITEM_SIZES, (size) => t(`game.${size}`))"
      />
      <NumberField
        v-model="item.count"
        :bare="index > 0"
        :label="t('evening.count')"
        :scale="{ ...SCALES.count, min: 1 }"
      />
      <SelectField
        v-model="item.receiverId"
        class="grow"
        :bare="index > 0"
        :label="t('evening.receiver')"
        :options="receivers"
      />
      <IconButton :icon="X" :label="t('app.remove', { name: item.name })" @click="loot = loot.toSpliced(index, 1)" />
    </li>
  </ul>
  <div>
    <button type="button" class="button" :disabled="receivers.length === 0" @click="add">
      <Plus />
      {{ t('sheet.addItem') }}
    </button>
  </div>
</template>
