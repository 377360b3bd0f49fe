<script setup lang="ts" generic="Value">
// Radio buttons that look like one segmented control: every choice is a single click away.
import { useId } from 'vue'
import type { Option } from './options'

defineProps<{ label: string; options: Option<Value>[]; bare?: boolean; columns?: number }>()
const value = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <fieldset>
    <legend :class="bare ? 'visually-hidden' : 'caption'">{{ label }}</legend>
    <div class="segments" :style="{ gridTemplateColumns: `repeat(${columns ?? options.length}, auto)` }">
      <label v-for="(option, index) in options" :key="index">
        <input v-model="value" type="radio" :name="name" :value="option.value" />
        {{ option.label }}
        <small v-if="option.hint">{{ option.hint }}</small>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 0.1rem;
  padding: 0;
}

.segments {
  display: grid;
  gap: 1px;
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: 5px;
  background: var(--line);
}

label {
  position: relative;
  display: grid;
  align-content: center;
  min-width: var(--touch);
  min-height: var(--touch, calc(2rem - 2px));
  padding: 0.1rem 0.45rem;
  background: var(--surface);
  line-height: 1.1;
  text-align: center;
}

small {
  font-size: 0.75rem;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}

label:hover {
  background: var(--accent-wash);
}

label:has(:checked) {
  background: var(--accent);
  color: var(--on-accent);
}

label:has(:focus-visible) {
  outline: 2px solid currentColor;
  outline-offset: -4px;
}
</style>
