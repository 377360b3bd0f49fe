<script setup lang="ts">
import { computed } from 'vue'
import { KP_PER_FOK, type Purchase } from '@shared/game/character/kp'
import { addUp } from '@shared/game/terms'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { priceLabel } from './purchase-labels'

const { purchase } = defineProps<{ purchase: Purchase }>()

const price = computed(() => {
  const { kind, name, value, cost, free } = purchase
  if (kind === 'skill') return addUp([{ source: 'skill', name, value, amount: cost }])
  const listed = free ? KP_PER_FOK * value : cost
  return addUp([
    { source: 'fortely', name, value, amount: listed },
    free && { source: 'item', name: t(`sheet.${free}Price`), amount: cost - listed },
  ])
})
</script>

<template>
  <span class="price small muted">
    <ExplainedValue :label="t('sheet.priceOf', { name: purchase.name })" :of="price" :text="priceLabel(purchase)" />
  </span>
</template>

<style scoped>
.price {
  flex: none;
  min-width: 3.5rem;
  text-align: right;
}
</style>
