<script setup lang="ts">
// Open for as long as it is mounted. It is a form, so Enter submits it. It asks before typed text is thrown away.
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { inject, nextTick, onBeforeUnmount, onUnmounted, provide, shallowRef, useTemplateRef } from 'vue'
import { leaveGuard } from '../app/dialogs'
import { t } from '../locales/index'
import { dialogTexts, forgetDialogTyping, noteFocus, noteInput } from './dialog-typing'
import IconButton from './IconButton.vue'
import { IN_DIALOG } from './in-dialog'
import { isTouchScreen } from './touch'
import { discardDialogTexts, tellDropped } from './unfinished-text'

/**
 * A `precious` dialog asks even if its fields show nothing typed.
 * A `stepwise` one is filled in field by field: Enter goes to the next, and Ctrl+Enter confirms.
 */
const { confirm, disabled, precious, stepwise } = defineProps<{
  title: string
  confirm?: string
  disabled?: boolean
  width?: string
  precious?: boolean
  stepwise?: boolean
}>()
const emit = defineEmits<{ close: []; confirm: [] }>()

const isOnTop = inject(IN_DIALOG, false)
provide(IN_DIALOG, true)

const opener = document.activeElement
onUnmounted(() => {
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus()
})

/** A field marked `data-first` takes the cursor, wherever it stands. */
function focusFirst(event: Event): void {
  // On a phone the keyboard would cover the dialog.
  if (isTouchScreen() && event.target instanceof HTMLElement) {
    event.preventDefault()
    return event.target.focus()
  }
  const first = event.target instanceof Element && event.target.querySelector<HTMLElement>('[data-first] input')
  if (!first) return
  event.preventDefault()
  first.focus()
}

/** While the dialog asks whether what was typed may be thrown away. */
const question = shallowRef<PromiseWithResolvers<boolean> & { from: Element | null }>()
const keep = useTemplateRef('keep')

async function mayLeave(): Promise<boolean> {
  if (!precious && dialogTexts().length === 0) return true
  const { promise } = (question.value ??= { ...Promise.withResolvers(), from: document.activeElement })
  await nextTick()
  keep.value?.focus()
  return promise
}

async function answer(discards: boolean): Promise<void> {
  const asked = question.value
  question.value = undefined
  if (discards) {
    forgetDialogTyping()
    discardDialogTexts()
  }
  asked?.resolve(discards)
  await nextTick()
  if (!discards && asked?.from instanceof HTMLElement) asked.from.focus()
}

/** A second Escape takes back the first. */
async function leave(): Promise<void> {
  if (question.value) await answer(false)
  else if (await mayLeave()) emit('close')
}

let isConfirmed = false
function submit(): void {
  if (disabled) return
  isConfirmed = confirm !== undefined
  emit('confirm')
}

function onEnter(event: KeyboardEvent): void {
  const [form, field] = [event.currentTarget as HTMLFormElement, event.target as HTMLElement]
  const confirms = event.ctrlKey || event.metaKey
  if (!stepwise || event.defaultPrevented || !(confirms || field.matches('input, select'))) return
  event.preventDefault()
  if (confirms) return form.requestSubmit()
  const fields = [...form.querySelectorAll<HTMLElement>('input, select, textarea')]
  fields[fields.indexOf(field) + 1]?.focus()
}

function onInput(event: Event): void {
  isConfirmed = false
  noteInput(event)
  question.value?.resolve(false)
  question.value = undefined
}

const guardBelow = isOnTop ? leaveGuard.value : undefined
leaveGuard.value = mayLeave
onBeforeUnmount(() => {
  // Closed by something other than its own buttons, so there was no asking.
  if (!isConfirmed && !isOnTop) dialogTexts().forEach(tellDropped)
  if (!isOnTop) forgetDialogTyping()
  question.value?.resolve(true)
  if (leaveGuard.value === mayLeave) leaveGuard.value = guardBelow
})
</script>

<template>
  <DialogRoot open @update:open="leave">
    <DialogPortal>
      <DialogOverlay class="modal-overlay" :class="{ 'on-top': isOnTop }" />
      <DialogContent
        class="floating modal"
        :style="{ width: width ?? '28rem' }"
        :aria-describedby="undefined"
        @open-auto-focus="focusFirst"
        @close-auto-focus.prevent
        @interact-outside.prevent
      >
        <form
          class="stack"
          @submit.prevent="submit"
          @keydown.enter="onEnter"
          @focusin="noteFocus"
          @input.capture="onInput"
        >
          <DialogTitle>{{ title }}</DialogTitle>
          <div class="stack modal-body"><slot /></div>
          <div v-if="question" class="row">
            <b class="danger" role="alert">{{ t('app.discardTyping') }}</b>
            <button type="button" class="button" data-cancels @click="answer(true)">{{ t('app.discard') }}</button>
            <!-- Keeps Discard away from where Cancel was just clicked. -->
            <span class="grow" />
            <button ref="keep" type="button" class="button primary" data-cancels @click="answer(false)">
              {{ t('app.keepEditing') }}
            </button>
          </div>
          <div v-if="confirm || $slots.actions" v-show="!question" class="row">
            <slot name="actions" />
            <span class="grow" />
            <button type="button" class="button" data-cancels @click="leave">
              {{ t(confirm ? 'app.cancel' : 'app.close') }}
            </button>
            <button v-if="confirm" class="button primary" :disabled="disabled">{{ confirm }}</button>
          </div>
          <IconButton v-else class="modal-close" data-cancels :icon="X" :label="t('app.close')" @click="leave" />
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

.modal-overlay.on-top {
  z-index: 21;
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
