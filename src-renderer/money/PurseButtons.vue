<script setup lang="ts">
import { HandCoins, Wallet } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../locales/index'
import { showPay, showPurse } from './actions'
import { moneyLabel } from './labels'
import { purseNow } from './purse'

const sum = computed(() => moneyLabel(purseNow()) || t('money.empty'))
const label = computed(() => `${t('money.purse')}: ${sum.value}`)
</script>

<template>
  <button type="button" class="button quiet" :aria-label="label" :title="label" @click="showPurse">
    <Wallet />
    <span class="purse">
      {{ t('money.purseShort') }}
      <small>{{ sum }}</small>
    </span>
  </button>
  <button type="button" class="button" @click="showPay()">
    <HandCoins />
    {{ t('money.pay') }}
  </button>
</template>

<style scoped>
.purse {
  display: grid;
  line-height: 1.05;
  text-align: left;
}

small {
  font-size: 0.75rem;
  font-weight: 400;
}
</style>
