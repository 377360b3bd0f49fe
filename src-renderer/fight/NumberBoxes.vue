<script setup lang="ts">
// Numbers that may each be left empty.
import { entriesOf } from '@shared/core/keys'
import type { Scale } from '@shared/core/scale'
import type { Ruling } from '@shared/game/fight/course'
import { t } from '../locales/index'
import { parseNumber } from '../ui/parse-number'

type Key = Exclude<keyof Ruling, 'veLossFromWounds'> | 'advantage' | 'difficulty' | 'modifier'
type Numbers = Partial<Record<Key, number>>

defineProps<{ scales: Partial<Record<Key, Scale>>; placeholders?: Numbers }>()
const values = defineModel<Numbers>({ required: true })

function type(key: Key, scale: Scale, { target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  const value = parseNumber(target.value, scale)
  const isInvalid = value === undefined && target.value.trim() !== ''
  target.setCustomValidity(isInvalid ? t('app.wholeRange', { ...scale }) : '')
  target.title = target.validationMessage
  const next = { ...values.value, [key]: value }
  if (value === undefined) Reflect.deleteProperty(next, key)
  values.value = next
}
</script>

<template>
  <div class="fields">
    <label v-for="[key, scale] in entriesOf(scales)" :key="key" class="field">
      <span class="caption">{{ t(`fight.${key}`) }}</span>
      <input
        class="input"
        inputmode="numeric"
        :placeholder="placeholders?.[key]?.toString()"
        @input="type(key, scale, $event)"
      />
    </label>
  </div>
</template>

<style scoped>
.fields {
  --field: 5.6rem;
}

.input:invalid {
  outline: 1px solid var(--danger);
}
</style>
