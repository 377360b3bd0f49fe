<script setup lang="ts">
// Numbers that may each be left empty.
import { shallowReactive } from 'vue'
import { entriesOf } from '@shared/core/keys'
import type { Scale } from '@shared/core/scale'
import type { Ruling } from '@shared/game/fight/course'
import { t } from '../locales/index'
import { parseNumber } from '../ui/parse-number'

type Key = Exclude<keyof Ruling, 'veLossFromWounds'> | 'advantage' | 'difficulty' | 'modifier'
type Numbers = Partial<Record<Key, number>>

defineProps<{ scales: Partial<Record<Key, Scale>>; placeholders?: Numbers }>()
const values = defineModel<Numbers>({ required: true })

/** What is being typed stays as it is, for as long as it means the box's value. */
const texts = shallowReactive(new Map<Key, string>())
function textOf(key: Key, scale: Scale): string {
  const text = texts.get(key) ?? ''
  return parseNumber(text, scale) === values.value[key] ? text : String(values.value[key] ?? '')
}

function type(key: Key, scale: Scale, { target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  texts.set(key, target.value)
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
        :value="textOf(key, scale)"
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
