<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../locales/index'
import { forgetDialogTyping } from './dialog-typing'
import ModalDialog from './ModalDialog.vue'
import TextField from './TextField.vue'

const {
  initial = '',
  replaces,
  objection,
} = defineProps<{
  title: string
  label: string
  confirm: string
  intro?: string
  initial?: string
  optional?: boolean
  /** Whether the name is that of something which it would overwrite. */
  replaces?: (name: string) => boolean
  /** Why the name cannot be used. */
  objection?: (name: string) => string | undefined
}>()
const emit = defineEmits<{ close: []; done: [text: string] }>()
const text = ref(initial)

const isReplacing = computed(() => replaces?.(text.value.trim()))
const refusal = computed(() => objection?.(text.value.trim()))

function finish(): void {
  forgetDialogTyping()
  emit('done', text.value.trim())
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="title"
    :confirm="isReplacing ? undefined : confirm"
    :disabled="(!optional && !text.trim()) || isReplacing || refusal !== undefined"
    @close="emit('close')"
    @confirm="finish"
  >
    <p v-if="intro">{{ intro }}</p>
    <TextField v-model="text" :label="label" />
    <p v-if="refusal" class="danger" role="alert">{{ refusal }}</p>
    <p v-if="isReplacing" class="banner row" role="alert">
      <span class="grow">{{ t('rules.nameInUse') }}</span>
      <button type="button" class="button" @click="finish">{{ t('rules.overwrite') }}</button>
    </p>
  </ModalDialog>
</template>
