<script setup lang="ts">
import type { Scale } from '@shared/core/scale'
import { COINS } from '@shared/game/catalog/vocabulary'
import type { Money } from '@shared/game/money/coins'
import { t } from '../locales/index'
import NumberField from '../ui/NumberField.vue'

defineProps<{ scale: Scale }>()
const money = defineModel<Money>({ required: true })
</script>

<template>
  <NumberField
    v-for="coin in COINS"
    :key="coin"
    :model-value="money[coin]"
    :label="t(`game.${coin}`)"
    :scale="scale"
    amount
    @update:model-value="money = { ...money, [coin]: $event }"
  />
</template>
