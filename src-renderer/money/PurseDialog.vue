<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { moneyLabel } from './labels'
import MoneyFields from './MoneyFields.vue'
import { performWithUndo } from './party'
import { purseEdits, purseNow, ratesNow } from './purse'

const emit = defineEmits<{ close: [] }>()

const opened = purseNow()
const purse = shallowRef(opened)
const rates = ref({ ...ratesNow() })

async function save(): Promise<void> {
  emit('close')
  const typed = isDeepEqual(purse.value, opened) ? undefined : purse.value
  const name = typed ? `${t('money.purse')}: ${moneyLabel(typed) || t('money.empty')}` : t('money.rates')
  await performWithUndo(name, () => purseEdits(typed ?? purseNow(), { ...rates.value }))
}
</script>

<template>
  <ModalDialog :title="t('money.purse')" :confirm="t('app.save')" width="34rem" @close="emit('close')" @confirm="save">
    <div class="row wrap" data-first><MoneyFields v-model="purse" :scale="SCALES.coins" /></div>
    <p class="small muted">{{ t('money.purseHint') }}</p>
    <h3>{{ t('money.rates') }}</h3>
    <div class="row wrap">
      <NumberField v-model="rates.silverPerGold" :label="t('money.silverPerGold')" :scale="SCALES.coinRate" />
      <NumberField v-model="rates.copperPerSilver" :label="t('money.copperPerSilver')" :scale="SCALES.coinRate" />
    </div>
    <p class="small muted">{{ t('money.ratesHint') }}</p>
  </ModalDialog>
</template>
