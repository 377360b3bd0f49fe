<script setup lang="ts">
// Open for as long as it is mounted. It is a form, so Enter submits it.
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { onUnmounted, provide, useTemplateRef } from 'vue'
import { t } from '../locales/index'
import IconButton from './IconButton.vue'
import { IN_DIALOG } from './in-dialog'

/** A `precious` dialog holds too much typing to lose to a stray Escape. */
const { precious } = defineProps<{
  title: string
  confirm?: string
  disabled?: boolean
  width?: string
  precious?: boolean
}>()
const emit = defineEmits<{ close: []; confirm: [] }>()

provide(IN_DIALOG, true)

const opener = document.activeElement
onUnmounted(() => {
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus()
})

/** A field marked `data-first` takes the cursor, wherever it stands. */
function focusFirst(event: Event): void {
  const first = event.target instanceof Element && event.target.querySelector<HTMLElement>('[data-first] input')
  if (!first) return
  event.preventDefault()
  first.focus()
}

const cancel = useTemplateRef('cancel')
function guardEscape(event: KeyboardEvent): void {
  if (!precious) return
  event.preventDefault()
  cancel.value?.focus()
}
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="modal-overlay" />
      <DialogContent
        class="floating modal"
        :style="{ width: width ?? '28rem' }"
        :aria-describedby="undefined"
        @open-auto-focus="focusFirst"
        @escape-key-down="guardEscape"
        @close-auto-focus.prevent
        @interact-outside.prevent
      >
        <form class="stack" @submit.prevent="disabled || emit('confirm')">
          <DialogTitle>{{ title }}</DialogTitle>
          <div class="stack modal-body"><slot /></div>
          <div v-if="confirm || $slots.actions" class="row">
            <slot name="actions" />
            <span class="grow" />
            <button ref="cancel" type="button" class="button" @click="emit('close')">
              {{ t(confirm ? 'app.cancel' : 'app.close') }}
            </button>
            <button v-if="confirm" class="button primary" :disabled="disabled">{{ confirm }}</button>
          </div>
          <IconButton v-else class="modal-close" :icon="X" :label="t('app.close')" @click="emit('close')" />
        </form>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.modal-overlay {
  position: fixed;
  z-index: 20;
  inset: 0;
  background: #0007;
}

.floating.modal {
  position: fixed;
  z-index: 21;
  top: 7vh;
  left: 50%;
  max-width: 94vw;
  padding: 1rem calc(1.25rem - 4px);
  outline: none;
  translate: -50%;
}

/* Room for a focus ring, which the scrolling body would clip. */
.modal > form > :not(.modal-close) {
  padding-inline: 4px;
}

.modal-body {
  position: relative;
  max-height: calc(86vh - 7.5rem);
  margin-block: -4px;
  padding-block: 4px;
  overflow-y: auto;
}

.modal-body > * {
  flex: none;
}

.modal-close {
  position: absolute;
  top: 0.7rem;
  right: 0.7rem;
}
</style>
