<script setup lang="ts">
import { entriesOf } from '@shared/core/keys'
import type { MeleeFigures as Values } from '@shared/game/melee/weapon'
import { t } from '../../locales/index'
import StatValue from '../../ui/StatValue.vue'

defineProps<{ name: string; equipped: Values; bare?: Values }>()
</script>

<template>
  <StatValue
    v-for="[value, figure] in entriesOf(equipped)"
    :key="value"
    large
    :label="t(`game.${value}`)"
    :owner="name"
    :of="figure"
    :bare="bare?.[value]"
  />
</template>
