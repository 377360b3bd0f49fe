<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import { DAMAGE_TYPES } from '@shared/game/catalog/vocabulary'
import { creatureAttackSchema, type CreatureAttack } from '@shared/game/creatures/schema'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import { useSheet } from '../sheet/open-sheet'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const NUMBERS = [
  { key: 'sp', label: 'game.sp', scale: SCALES.weaponValue, step: 1 },
  { key: 'blade', label: 'creatures.reach', scale: SCALES.blade, step: 0.5 },
  { key: 'count', label: 'creatures.perRound', scale: SCALES.attacks, step: 1 },
  { key: 'atutes', label: 'game.atutes', scale: SCALES.sfe, step: 1 },
] as const

defineProps<{ attacks: CreatureAttack[] }>()
const { edit } = useSheet()
const list = useTemplateRef('list')

const amend = (index: number, changes: Partial<CreatureAttack>): void =>
  edit(({ creature }) => Object.assign(creature?.attacks[index] ?? {}, changes))

async function add(): Promise<void> {
  edit(({ creature }) => creature?.attacks.push(creatureAttackSchema.parse({})))
  await nextTick()
  list.value?.querySelector<HTMLElement>('li:last-child input')?.focus()
}
</script>

<template>
  <SectionCard :title="t('creatures.attacks')">
    <template #aside>
      <button type="button" class="button" @click="add">
        <Plus />
        {{ t('creatures.addAttack') }}
      </button>
    </template>
    <ul ref="list" class="stack tight">
      <li v-for="(attack, index) in attacks" :key="index" class="row bottom">
        <TextField
          class="grow"
          :model-value="attack.name"
          :label="t('creatures.attackN', { number: index + 1 })"
          @update:model-value="amend(index, { name: $event })"
        />
        <SelectField
          :model-value="attack.damage"
          :label="t('creatures.type')"
          :options="optionsOf(DAMAGE_TYPES, (type) => t(`game.${type}`))"
          @update:model-value="amend(index, { damage: $event })"
        />
        <NumberField
          v-for="{ key, label, scale, step } in NUMBERS"
          :key="key"
          :model-value="attack[key]"
          :label="t(label)"
          :scale="scale"
          :step="step"
          @update:model-value="amend(index, { [key]: $event })"
        />
        <IconButton
          :icon="X"
          :label="t('app.remove', { name: attack.name })"
          @click="edit(({ creature }) => creature?.attacks.splice(index, 1))"
        />
      </li>
    </ul>
  </SectionCard>
</template>
