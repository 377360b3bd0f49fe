<script setup lang="ts">
import { computed } from 'vue'
import { coinValues, hasMoney } from '@shared/game/money/coins'
import { PURSE } from '@shared/game/money/treasure'
import { SCALES } from '@shared/game/scales'
import { isSeat } from '../app/bridge'
import { t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { joined } from '../ui/joined'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import { moneyLabel } from './labels'
import MoneyFields from './MoneyFields.vue'
import { usePayment } from './payment'
import { ratesNow } from './purse'

const { payerId } = defineProps<{ payerId?: string }>()
const emit = defineEmits<{ close: [] }>()

const { form, holders, payees, shares, confirm } = usePayment(payerId)

const rows = computed(() =>
  holders.value
    .filter(({ id }) => (isSeat ? id === payerId : (id === PURSE) === form.isFromPurse))
    .map((holder) => ({ ...holder, part: shares.value.find(({ id }) => id === holder.id) })),
)
const sources = computed(() => [
  { value: false, label: t('money.theTicked') },
  { value: true, label: t('money.purse') },
])
const payeeOptions = computed(() => [
  { value: undefined, label: t('money.outsider') },
  ...payees.value.map(({ id, name }) => ({ value: id, label: name })),
])
const objection = computed(() => {
  if (shares.value.length === 0) return t('money.noPayers')
  if (shares.value.every(({ id }) => id === form.payeeId)) return t('money.toThemselves')
  const names = joined(
    shares.value.map(({ name, missing }) => missing && name),
    '; ',
  )
  return names && t('money.notEnough', { names })
})

async function pay(): Promise<void> {
  emit('close')
  await confirm()
}
</script>

<template>
  <ModalDialog
    :title="t('money.pay')"
    :confirm="t('money.pay')"
    :disabled="!hasMoney(form.bill) || !!objection"
    width="50rem"
    @close="emit('close')"
    @confirm="pay"
  >
    <div class="row wrap bottom" data-first>
      <MoneyFields v-model="form.bill" :scale="SCALES.coinsFound" />
      <SelectField v-model="form.payeeId" class="grow" :label="t('money.payee')" :options="payeeOptions" />
    </div>
    <div class="row bottom">
      <ChoiceGroup v-if="!isSeat" v-model="form.isFromPurse" :label="t('money.whoPays')" :options="sources" />
      <span class="grow" />
      <p class="small muted">
        {{ t('money.ratesLine', { silver: ratesNow().silverPerGold, copper: coinValues(ratesNow()).gold }) }}
      </p>
    </div>
    <table class="table">
      <thead>
        <tr>
          <th>{{ t('sheet.name') }}</th>
          <th>{{ t('money.has') }}</th>
          <th>{{ t('money.pays') }}</th>
          <th>{{ t('money.keeps') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, money, part } in rows" :key="id">
          <th scope="row">
            <template v-if="form.isFromPurse || isSeat">{{ name }}</template>
            <TickBox v-else :model-value="!!part" :label="name" @update:model-value="form.ticked[id] = $event" />
          </th>
          <td class="muted">{{ moneyLabel(money) || t('money.nothing') }}</td>
          <td>{{ moneyLabel(part?.share) }}</td>
          <td>
            <b v-if="part?.missing" class="danger">{{ t('money.lacks', { sum: moneyLabel(part.missing) }) }}</b>
            <b v-else-if="part && hasMoney(form.bill)">{{ moneyLabel(part.left) || t('money.nothing') }}</b>
          </td>
        </tr>
      </tbody>
    </table>
    <template #actions>
      <span v-if="objection" class="danger" role="alert">{{ objection }}</span>
    </template>
  </ModalDialog>
</template>

<style scoped>
.table {
  table-layout: fixed;
}
</style>
