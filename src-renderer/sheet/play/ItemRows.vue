<script setup lang="ts">
// A player's items, to be used up without leaving the play view.
import { X } from '@lucide/vue'
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import { useSheet } from '../open-sheet'

const { character, amend, remove } = useSheet()
</script>

<template>
  <ul class="rows">
    <li v-for="({ uid, name, count, note }, index) in character.equipment" :key="uid ?? index" class="row">
      <p class="grow">
        {{ name || t('sheet.item') }}
        <span v-if="note" class="small muted">({{ note }})</span>
      </p>
      <NumberField
        bare
        :model-value="count"
        :label="t('sheet.countOf', { name })"
        :scale="SCALES.count"
        amount
        @update:model-value="amend('equipment', index, { count: $event })"
      />
      <IconButton :icon="X" :label="t('app.remove', { name })" @click="remove('equipment', index)" />
    </li>
  </ul>
</template>

<style scoped>
li {
  gap: 0.25rem;
  padding-block: 0.15rem;
}
</style>
