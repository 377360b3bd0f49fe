<script setup lang="ts">
import { Coins, HandCoins } from '@lucide/vue'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import { showPay, showPurse } from './actions'
import { moneyLabel } from './labels'
import { purseNow } from './purse'
</script>

<template>
  <IconButton
    :icon="Coins"
    :label="`${t('money.purse')}: ${moneyLabel(purseNow()) || t('money.empty')}`"
    @click="showPurse"
  />
  <button type="button" class="button" @click="showPay()">
    <HandCoins />
    {{ t('money.pay') }}
  </button>
</template>
