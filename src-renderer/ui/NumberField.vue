<script setup lang="ts">
// Commits each valid value as it is typed, and never anything else. Invalid text stays until it is put right.
import { computed, nextTick, ref, useId, useTemplateRef, watch, watchPostEffect } from 'vue'
import type { Scale } from '@shared/core/scale'
import { decimal, t } from '../locales/index'
import { parseNumber, parseSum } from './parse-number'
import { useUnfinishedText } from './unfinished-text'

const {
  modelValue,
  scale,
  label,
  step = 1,
  amount,
} = defineProps<{
  modelValue: number
  scale: Scale
  label: string
  /** The label is for screen readers only. */
  bare?: boolean
  step?: number
  /** The value breaks a rule; it is kept all the same. */
  warn?: boolean
  /** It breaks a rule with the KM's leave. */
  waived?: boolean
  /** Something that is gained and lost, such as money: "+5" and "-5" change it by 5. */
  amount?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: number] }>()

const id = useId()
const draft = ref<string>()
let valueBeforeTyping = modelValue

const parse = (text: string): number | undefined =>
  step === 1 ? parseSum(text, scale, amount ? valueBeforeTyping : undefined) : parseNumber(text, scale, step)
const isInvalid = computed(() => draft.value !== undefined && parse(draft.value) === undefined)
const style = computed(
  () =>
    `width: ${Math.max(amount ? 4 : 2, String(scale.max).length, String(scale.min).length) + (step < 1 ? 2 : 0) + 1}ch`,
)

const dropDraft = useUnfinishedText(
  () => (isInvalid.value ? [{ label, text: draft.value ?? '' }] : []),
  () => (draft.value = undefined),
)

function commit(value: number): void {
  if (value !== modelValue) emit('update:modelValue', value)
}

function type(event: Event): void {
  if (draft.value === undefined) valueBeforeTyping = modelValue
  draft.value = (event.target as HTMLInputElement).value
  // What was committed on the way to a bad value ("2" of "25") was never meant, so it is taken back.
  commit(parse(draft.value) ?? valueBeforeTyping)
}

/** The result is shown, and selected for the next change to be typed over it. */
function enter(event: KeyboardEvent): void {
  if (isInvalid.value) return event.preventDefault()
  draft.value = undefined
  void nextTick(() => document.activeElement === input.value && input.value?.select())
}

function stepBy(steps: number): void {
  draft.value = undefined
  commit(Math.min(scale.max, Math.max(scale.min, modelValue + steps * step)))
}

// Setting a focused field's value forces a layout. Done after the rest of the page, that is the frame's only one.
const input = useTemplateRef('input')
watchPostEffect(() => {
  const text = draft.value ?? decimal(modelValue)
  if (input.value && input.value.value !== text) input.value.value = text
})

// An undo changes the value under the draft.
watch(
  () => modelValue,
  (value) => {
    if (draft.value !== undefined && (parse(draft.value) ?? valueBeforeTyping) !== value) dropDraft()
  },
)
</script>

<template>
  <div class="field number-field">
    <label v-if="!bare" :for="id" class="caption">{{ label }}</label>
    <div class="box" :class="{ warn: warn || isInvalid, waived }">
      <button
        type="button"
        tabindex="-1"
        data-repeats
        :aria-label="t('app.decrease')"
        :disabled="modelValue <= scale.min"
        @click="stepBy(-1)"
      />
      <input
        :id="id"
        ref="input"
        :style="style"
        role="spinbutton"
        :aria-label="bare ? label : undefined"
        :title="amount ? t('app.amountHint') : undefined"
        data-typing
        autocomplete="off"
        :inputmode="scale.min < 0 ? undefined : 'decimal'"
        :aria-valuenow="modelValue"
        :aria-valuemin="scale.min"
        :aria-valuemax="scale.max"
        :aria-invalid="isInvalid"
        :aria-describedby="isInvalid ? `${id}-hint` : undefined"
        @input="type"
        @focus="($event.target as HTMLInputElement).select()"
        @blur="isInvalid || (draft = undefined)"
        @keydown.enter="enter"
        @keydown.up.prevent="stepBy(1)"
        @keydown.down.prevent="stepBy(-1)"
      />
      <button
        type="button"
        tabindex="-1"
        data-repeats
        :aria-label="t('app.increase')"
        :disabled="modelValue >= scale.max"
        @click="stepBy(1)"
      />
      <span v-if="isInvalid" :id="`${id}-hint`" class="floating hint small">
        {{
          t(step === 1 ? 'app.wholeRange' : 'app.steppedRange', { min: scale.min, max: scale.max, step: decimal(step) })
        }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.number-field {
  flex: none;
  align-items: flex-start;
}

.box {
  display: flex;
  height: calc(var(--touch, 2rem - 2px) + 2px);
  border: 1px solid var(--edge);
  border-radius: 5px;
  background: var(--surface);
}

/* Only then: a positioned box is a layer, and a tab has dozens of these. */
.box:has(.hint) {
  position: relative;
}

.box.waived {
  border-style: dashed;
  border-color: var(--accent);
}

.box.warn {
  border-color: var(--danger);
  background: var(--danger-wash);
}

input {
  min-width: var(--touch);
  padding: 0;
  border: 0;
  border-radius: 3px;
  background: none;
  font-weight: 600;
  text-align: center;
}

button {
  width: var(--touch, 1.6rem);
  color: var(--muted);
  font-size: 1.1rem;
  line-height: 1;
  text-align: center;
}

/* Signs, not icons: a tab has dozens of these, and each SVG adds to every frame. */
button::before {
  content: '+';
}

button:first-child::before {
  content: '−';
}

button:disabled {
  color: var(--line);
  opacity: 1;
}

button:hover:not(:disabled) {
  color: var(--accent);
}

.hint {
  position: absolute;
  top: calc(100% + 3px);
  left: 0;
  width: 7rem;
  padding: 0.1rem 0.4rem;
  color: var(--danger);
  pointer-events: none;
}
</style>
