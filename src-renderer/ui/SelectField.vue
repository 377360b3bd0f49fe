<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import type { Option } from './options'

defineProps<{ label: string; options: Option<Value>[]; bare?: boolean }>()
const value = defineModel<Value>({ required: true })
const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id" :class="bare ? 'visually-hidden' : 'caption'">{{ label }}</label>
    <select :id="id" v-model="value" class="input">
      <option v-for="(option, index) in options" :key="index" :value="option.value">
        {{ option.hint ? `${option.label} (${option.hint})` : option.label }}
      </option>
    </select>
  </div>
</template>
