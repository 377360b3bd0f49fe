<script setup lang="ts">
import { ref } from 'vue'
import ModalDialog from './ModalDialog.vue'
import TextField from './TextField.vue'

const { initial = '' } = defineProps<{
  title: string
  label: string
  confirm: string
  intro?: string
  initial?: string
  optional?: boolean
}>()
const emit = defineEmits<{ close: []; done: [text: string] }>()
const text = ref(initial)

function finish(): void {
  emit('done', text.value.trim())
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="title"
    :confirm="confirm"
    :disabled="!optional && !text.trim()"
    @close="emit('close')"
    @confirm="finish"
  >
    <p v-if="intro">{{ intro }}</p>
    <TextField v-model="text" :label="label" />
  </ModalDialog>
</template>
