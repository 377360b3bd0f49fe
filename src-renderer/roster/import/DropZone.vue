<script setup lang="ts">
// The whole window takes dropped files, and those that the desktop or the command line hands over.
import { FolderInput } from '@lucide/vue'
import { onMounted, onUnmounted, ref } from 'vue'
import { onSignal } from '../../app/bridge'
import { dialog } from '../../app/dialogs'
import { launched } from '../../app/launch'
import { t } from '../../locales/index'
import { importDropped, importText, importWaitingFiles } from './actions'

const isOver = ref(false)
const listening = new AbortController()

function listen(type: 'dragover' | 'dragleave' | 'drop', handle?: (event: DragEvent) => unknown): void {
  const listener = (event: DragEvent): void => {
    // Text that is dragged within a field is none of our business.
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    isOver.value = type === 'dragover'
    handle?.(event)
  }
  window.addEventListener(type, listener, { signal: listening.signal })
}

listen('dragover')
listen('dragleave')
listen('drop', ({ dataTransfer }) => importDropped([...(dataTransfer?.files ?? [])]))

// A share link may be pasted anywhere but into a field.
window.addEventListener(
  'paste',
  ({ target, clipboardData }) => {
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement
    const text = clipboardData?.getData('text') ?? ''
    if (!isTyping && !dialog.value && /https?:\S+#/.test(text)) void importText(text)
  },
  { signal: listening.signal },
)

onMounted(async () => {
  await launched
  if (!listening.signal.aborted) await importWaitingFiles()
})
onUnmounted(onSignal('files-waiting', importWaitingFiles))
onUnmounted(() => listening.abort())
</script>

<template>
  <div v-if="isOver" class="zone">
    <p class="floating">
      <FolderInput />
      {{ t('roster.drop') }}
    </p>
  </div>
</template>

<style scoped>
.zone {
  position: fixed;
  z-index: 50;
  display: grid;
  place-items: center;
  inset: 0.6rem;
  border: 3px dashed var(--accent);
  border-radius: 12px;
  background: color-mix(in srgb, var(--accent-wash) 70%, transparent);
  pointer-events: none;
}

p {
  padding: 1rem 1.5rem;
  font: 700 1.4rem var(--serif);
}
</style>
