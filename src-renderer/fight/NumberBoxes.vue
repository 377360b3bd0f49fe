<script setup lang="ts">
// Numbers that may each be left empty.
import { computed, shallowReactive } from 'vue'
import { entriesOf } from '@shared/core/keys'
import type { Scale } from '@shared/core/scale'
import { t } from '../locales/index'
import type { FighterOverrules } from '@shared/game/fight/turns/overrules'
import { parseSum } from '../ui/parse-number'
import { useUnfinishedText } from '../ui/unfinished-text'

type Key = Exclude<keyof FighterOverrules, 'veLossFromWounds'> | 'advantage' | 'difficulty' | 'modifier'
type Numbers = Partial<Record<Key, number>>

const { scales, labels, amounts } = defineProps<{
  scales: Partial<Record<Key, Scale>>
  labels?: Partial<Record<Key, string>>
  placeholders?: Numbers
  /** What those stand at that a leading sign changes. */
  amounts?: Numbers
}>()
const values = defineModel<Numbers>({ required: true })

const labelOf = (key: Key): string => labels?.[key] ?? t(`fight.${key}`)

/** What is being typed stays as it is, for as long as it means the box's value. */
const texts = shallowReactive(new Map<Key, string>())
function textOf(key: Key, scale: Scale): string {
  const text = texts.get(key) ?? ''
  return parseSum(text, scale, amounts?.[key]) === values.value[key] ? text : String(values.value[key] ?? '')
}

const isInvalid = (key: Key, scale: Scale): boolean =>
  values.value[key] === undefined && textOf(key, scale).trim() !== ''
const invalid = computed(() => entriesOf(scales).filter(([key, scale]) => isInvalid(key, scale)))
useUnfinishedText(
  () => invalid.value.map(([key, scale]) => ({ label: labelOf(key), text: textOf(key, scale) })),
  () => texts.clear(),
)

function type(key: Key, scale: Scale, { target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  texts.set(key, target.value)
  const value = parseSum(target.value, scale, amounts?.[key])
  const next = { ...values.value, [key]: value }
  if (value === undefined) Reflect.deleteProperty(next, key)
  values.value = next
}
</script>

<template>
  <div class="fields number-boxes">
    <label v-for="[key, scale] in entriesOf(scales)" :key="key" class="field">
      <span class="caption">{{ labelOf(key) }}</span>
      <input
        class="input"
        inputmode="numeric"
        :value="textOf(key, scale)"
        :placeholder="placeholders?.[key]?.toString()"
        :aria-invalid="isInvalid(key, scale)"
        @input="type(key, scale, $event)"
      />
    </label>
    <p v-for="[key, scale] in invalid" :key="`${key} range`" class="small danger" role="alert">
      {{ labelOf(key) }}: {{ t('app.wholeRange', { ...scale }) }}
    </p>
  </div>
</template>

<style scoped>
.fields {
  --field: 5.6rem;
}

p {
  grid-column: 1 / -1;
}

.input[aria-invalid='true'] {
  outline: 1px solid var(--danger);
}
</style>
