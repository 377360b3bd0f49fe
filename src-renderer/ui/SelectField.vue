<script setup lang="ts" generic="Value">
import { computed, useId } from 'vue'
import type { Option } from './options'

const { options } = defineProps<{ label: string; options: Option<Value>[]; bare?: boolean }>()
const value = defineModel<Value>({ required: true })
const id = useId()

const groups = computed(() => new Set(options.flatMap(({ group }) => group ?? [])))
const under = (heading?: string): Option<Value>[] => options.filter(({ group }) => group === heading)
const textOf = ({ label, hint }: Option<Value>): string => (hint ? `${label} (${hint})` : label)
</script>

<template>
  <div class="field">
    <label v-if="!bare" :for="id" class="caption">{{ label }}</label>
    <select :id="id" v-model="value" class="input" :aria-label="bare ? label : undefined">
      <option v-for="(option, index) in under()" :key="index" :value="option.value">{{ textOf(option) }}</option>
      <optgroup v-for="group in groups" :key="group" :label="group">
        <option v-for="(option, index) in under(group)" :key="index" :value="option.value">{{ textOf(option) }}</option>
      </optgroup>
    </select>
  </div>
</template>
