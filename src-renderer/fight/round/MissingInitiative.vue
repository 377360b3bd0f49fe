<script setup lang="ts">
// Whoever lacks a place although the turns have begun.
import { computed } from 'vue'
import { t } from '../../locales/index'
import { useFight } from '../fight'
import { completeOrder } from '../moves'
import InitiativeField from './InitiativeField.vue'

const fight = useFight()
const unplaced = computed(() => fight.view?.unrolled.flatMap((id) => fight.rowOf(id) ?? []) ?? [])
</script>

<template>
  <div v-if="fight.encounter?.phase !== 'initiative' && unplaced.length > 0" class="banner stack tight" data-order>
    <b>{{ t('fight.unrolled') }}</b>
    <div v-for="row in unplaced" :key="row.id" class="row">
      <span class="grow">{{ row.name }}</span>
      <InitiativeField :row="row" />
    </div>
    <div>
      <button type="button" class="button compact" @click="completeOrder">{{ t('fight.rollThem') }}</button>
    </div>
  </div>
</template>
