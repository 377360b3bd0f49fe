<script setup lang="ts">
// One amount, which is then taken as damage or as healing.
import { Heart, HeartCrack } from '@lucide/vue'
import { computed } from 'vue'
import type { Harm } from '@shared/game/health/damage'
import { t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import type { AmountUnit } from './amount'

/** With `blow`, the amount may be SP too, and that is the harm which so many SP do. */
const { blow } = defineProps<{ blow?: Harm }>()
const emit = defineEmits<{ damage: [harm: Partial<Harm>]; heal: [healing: Partial<Harm>] }>()
const amount = defineModel<number>('amount', { default: 0 })
const unit = defineModel<AmountUnit>('unit', { default: 'ep' })

const units = computed(() =>
  optionsOf<AmountUnit>(blow ? ['ep', 'fp', 'sp'] : ['ep', 'fp'], (id) => (id === 'ep' ? 'ÉP' : id.toUpperCase())),
)
const harm = computed((): Partial<Harm> => (unit.value === 'sp' ? { ...blow } : { [unit.value]: amount.value }))
</script>

<template>
  <div class="row amount-form">
    <NumberField v-model="amount" data-first bare :label="t('harm.amount')" :scale="{ min: 0, max: 99 }" />
    <ChoiceGroup v-model="unit" bare :label="t('harm.unit')" :options="units" />
    <button type="button" class="button damage" data-repeats :disabled="amount === 0" @click="emit('damage', harm)">
      <HeartCrack />
      {{ t('harm.damage') }}
    </button>
    <button
      type="button"
      class="button heal"
      data-repeats
      :disabled="amount === 0 || unit === 'sp'"
      @click="emit('heal', harm)"
    >
      <Heart />
      {{ t('harm.heal') }}
    </button>
  </div>
</template>

<style scoped>
.amount-form {
  flex-wrap: wrap;
  gap: 0.35rem;
}

.damage {
  border-color: var(--danger);
  color: var(--danger);
}

.button.damage:hover:enabled {
  border-color: var(--danger);
  background: var(--danger-wash);
}

.heal {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
