<script setup lang="ts">
import { X } from '@lucide/vue'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import GearFields from '../money/GearFields.vue'
import GearPicker from '../money/GearPicker.vue'
import IconButton from '../ui/IconButton.vue'
import type { Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import type { Loot } from './draft'

defineProps<{ receivers: Option<string>[] }>()
const loot = defineModel<Loot[]>({ required: true })
const rules = useRules()
</script>

<template>
  <ul v-if="loot.length > 0" class="rows">
    <GearFields v-for="(each, index) in loot" :key="index" v-slot="{ nameOfGear }" v-model="each.gear">
      <SelectField v-model="each.receiverId" :label="t('evening.receiver')" :options="receivers" />
      <IconButton :icon="X" :label="t('app.remove', { name: nameOfGear })" @click="loot = loot.toSpliced(index, 1)" />
    </GearFields>
  </ul>
  <GearPicker
    :rules="rules.rulebook"
    @pick="loot = [...loot, { gear: $event, receiverId: receivers[0]?.value ?? '' }]"
  />
</template>
