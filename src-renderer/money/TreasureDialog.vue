<script setup lang="ts">
import { computed } from 'vue'
import { hasMoney } from '@shared/game/money/coins'
import { PURSE, gearIn } from '@shared/game/money/treasure'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import { EVENLY, useHandOut, type TreasureOffer } from './hand-out'
import { gearKindLabel, gearLabel, moneyLabel } from './labels'

const { offer } = defineProps<{ offer: TreasureOffer }>()
const emit = defineEmits<{ close: [] }>()

const { edition } = useRules()
const { form, members, money, confirm } = useHandOut(offer)

const people = computed(() => members.value.map((member) => ({ value: member.id, label: displayName(member) })))
const receivers = computed(() => [{ value: undefined, label: t('money.stays') }, ...people.value])
const moneyReceivers = computed(() => [
  { value: PURSE, label: t('money.purse') },
  ...(people.value.length > 1 ? [{ value: EVENLY, label: t('money.evenly') }] : []),
  ...people.value,
])

const chosen = computed(() => form.rows.flatMap(({ taking }) => taking.receivers))
/** Null while the things go different ways. */
const receiverOfAll = computed({
  get: () => (new Set(chosen.value).size > 1 ? null : chosen.value[0]),
  set: (id) => form.rows.forEach(({ taking }) => taking.receivers.fill(id ?? undefined)),
})

async function handOut(): Promise<void> {
  emit('close')
  await confirm()
}
</script>

<template>
  <ModalDialog
    :title="offer.title"
    :confirm="t('evening.apply')"
    :disabled="!hasMoney(money) && !chosen.some(Boolean)"
    width="56rem"
    @close="emit('close')"
    @confirm="handOut"
  >
    <p v-if="form.rows.length === 0">{{ t('money.nothingLeft') }}</p>
    <div v-else class="row wrap bottom">
      <b class="grow sum">{{ moneyLabel(money) }}</b>
      <SelectField
        v-if="hasMoney(money)"
        v-model="form.moneyTo"
        :label="t('money.whoGetsMoney')"
        :options="moneyReceivers"
      />
      <SelectField
        v-if="chosen.length > 1"
        v-model="receiverOfAll"
        :label="t('money.whoGetsAll')"
        :options="receiverOfAll === null ? [{ value: null, label: t('money.oneByOne') }, ...receivers] : receivers"
      />
    </div>
    <div class="columns">
      <section
        v-for="{ source, taking } in form.rows"
        :key="source.id"
        class="card stack tight"
        :aria-label="source.name || undefined"
      >
        <div class="row wrap">
          <h3 v-if="source.name" class="grow">{{ source.name }}</h3>
          <TickBox
            v-if="hasMoney(source.treasure.money)"
            v-model="taking.takesMoney"
            :label="moneyLabel(source.treasure.money)"
          />
        </div>
        <div v-for="(gear, index) in gearIn(source.treasure)" :key="index" class="row">
          <p class="grow">
            {{ gearLabel(edition, gear) }}
            <span class="small muted">{{ gear.kind === 'item' ? gear.entry.note : gearKindLabel(gear) }}</span>
          </p>
          <SelectField
            v-model="taking.receivers[index]"
            bare
            class="receiver"
            :label="t('money.whoGets', { name: gearLabel(edition, gear) })"
            :options="receivers"
          />
        </div>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sum {
  font-size: 1.4rem;
}

.receiver {
  flex: none;
  max-width: 70%;
}
</style>
