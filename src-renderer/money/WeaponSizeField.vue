<script setup lang="ts">
import { ITEM_SIZES } from '@shared/game/catalog/vocabulary'
import type { WeaponEntry } from '@shared/game/character/schema'
import { t } from '../locales/index'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const size = defineModel<WeaponEntry['size']>()
</script>

<template>
  <SelectField
    v-model="size"
    :label="t('money.weaponSize')"
    :options="optionsOf([undefined, ...ITEM_SIZES], (each) => t(each ? `game.${each}` : 'money.noSize'))"
  />
</template>
