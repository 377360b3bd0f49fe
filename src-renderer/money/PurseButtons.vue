<script setup lang="ts">
import { HandCoins, Wallet } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../locales/index'
import { showPay, showPurse } from './actions'
import { moneyLabel } from './labels'
import { purseNow } from './purse'

const label = computed(() => `${t('money.purse')}: ${moneyLabel(purseNow()) || t('money.empty')}`)
</script>

<template>
  <button type="button" class="button quiet" :aria-label="label" :title="label" @click="showPurse">
    <Wallet />
    {{ t('money.purseShort') }}
  </button>
  <button type="button" class="button" @click="showPay()">
    <HandCoins />
    {{ t('money.pay') }}
  </button>
</template>
