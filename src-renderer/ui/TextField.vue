<script setup lang="ts">
import { useId } from 'vue'
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from '@shared/core/scale'
import { notify } from '../app/notices'
import { t } from '../locales/index'

const { label } = defineProps<{
  label: string
  bare?: boolean
  multiline?: boolean
  placeholder?: string
  suggestions?: string[]
}>()
const text = defineModel<string>({ default: '' })
const id = useId()

/** The browser cuts what does not fit without a word. */
function tellIfCut({ target, data }: InputEvent): void {
  const { value, selectionStart, selectionEnd, maxLength } = target as HTMLInputElement | HTMLTextAreaElement
  const kept = value.length - ((selectionEnd ?? 0) - (selectionStart ?? 0))
  if (data && kept + data.length > maxLength)
    notify({ text: t('app.tooLong', { label, most: maxLength }), isWarning: true })
}
</script>

<template>
  <div class="field">
    <label v-if="!bare" :for="id" class="caption">{{ label }}</label>
    <textarea
      v-if="multiline"
      :id="id"
      v-model="text"
      class="input"
      :aria-label="bare ? label : undefined"
      data-typing
      :maxlength="MAX_TEXT_LENGTH"
      :placeholder="placeholder"
      @beforeinput="tellIfCut"
    />
    <input
      v-else
      :id="id"
      v-model="text"
      class="input"
      :aria-label="bare ? label : undefined"
      data-typing
      autocomplete="off"
      :maxlength="MAX_NAME_LENGTH"
      :placeholder="placeholder"
      :list="suggestions && `${id}-list`"
      @beforeinput="tellIfCut"
    />
    <datalist v-if="suggestions" :id="`${id}-list`">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </div>
</template>
