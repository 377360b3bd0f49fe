<script setup lang="ts">
import { MELEE_VALUES } from '@shared/game/melee/weapon'
import type { Breakdown } from '@shared/game/terms'
import { t } from '../../locales/index'
import StatValue from '../../ui/StatValue.vue'

type Values = Record<(typeof MELEE_VALUES)[number], Breakdown>
defineProps<{ name: string; equipped: Values; bare?: Values }>()
</script>

<template>
  <StatValue
    v-for="value in MELEE_VALUES"
    :key="value"
    large
    :label="t(`game.${value}`)"
    :owner="name"
    :of="equipped[value]"
    :bare="bare?.[value]"
  />
</template>
