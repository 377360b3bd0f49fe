<script setup lang="ts">
import { useId } from 'vue'
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from '@shared/core/scale'

defineProps<{ label: string; bare?: boolean; multiline?: boolean; placeholder?: string; suggestions?: string[] }>()
const text = defineModel<string>({ default: '' })
const id = useId()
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
    />
    <datalist v-if="suggestions" :id="`${id}-list`">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </div>
</template>
