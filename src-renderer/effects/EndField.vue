<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { MAX_ROUNDS } from '@shared/game/effects/schema'
import { MINUTES_IN } from '@shared/game/time/clock'
import type { EffectEnd } from '@shared/wording/effects'
import { t } from '../locales/index'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const TIME_UNITS = ['days', 'hours', 'minutes'] as const
const COUNTED = ['rounds', 'minutes', 'hours', 'days'] as const
const UNITS = ['untilRemoved', 'fight', ...COUNTED] as const
const MOST_TIME = 9999
type Unit = (typeof UNITS)[number]

/** A dose's onset must come, so it is always counted. */
const { end } = defineProps<{ end: EffectEnd; isOnset?: boolean }>()
/** Every key of an end is present, so that the old one goes. */
const emit = defineEmits<{ change: [end: EffectEnd] }>()

/** The unit stays while it measures what is left, so that 60 minutes do not turn into an hour as they are typed. */
const timeUnit = ref<(typeof TIME_UNITS)[number]>('days')
watch(
  () => end.minutes ?? 0,
  (minutes) => {
    const fitting = TIME_UNITS.filter((each) => minutes % MINUTES_IN[each] === 0)
    if (!fitting.includes(timeUnit.value)) timeUnit.value = fitting[0] ?? 'minutes'
  },
  { immediate: true },
)
const unit = computed((): Unit => {
  if (end.rounds !== undefined) return 'rounds'
  return end.minutes !== undefined ? timeUnit.value : end.endsWithFight ? 'fight' : 'untilRemoved'
})
const count = computed(
  () => end.rounds ?? (end.minutes === undefined ? undefined : end.minutes / MINUTES_IN[timeUnit.value]),
)
const scale = computed(() =>
  unit.value === 'rounds' ? { min: 0, max: MAX_ROUNDS } : { min: 1, max: Math.max(MOST_TIME, count.value ?? 0) },
)

function set(next: Unit, amount: number): void {
  const time = TIME_UNITS.find((each) => each === next)
  if (time) timeUnit.value = time
  emit('change', {
    rounds: next === 'rounds' ? amount : undefined,
    minutes: time && amount * MINUTES_IN[time],
    endsWithFight: next === 'fight' || undefined,
  })
}
</script>

<template>
  <div class="row bottom">
    <SelectField
      :model-value="unit"
      :label="t(isOnset ? 'effects.onset' : 'effects.end')"
      :options="optionsOf(isOnset ? COUNTED : UNITS, (each) => t(`effects.${each}`))"
      @update:model-value="set($event, Math.min(MOST_TIME, count || 1))"
    />
    <NumberField
      v-if="count !== undefined"
      :model-value="count"
      :label="t('effects.left')"
      :scale="scale"
      @update:model-value="set(unit, $event)"
    />
  </div>
</template>
