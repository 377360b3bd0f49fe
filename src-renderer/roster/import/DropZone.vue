<script setup lang="ts">
// The whole window takes dropped files, and those that the desktop or the command line hands over.
import { FolderInput } from '@lucide/vue'
import { onMounted, onUnmounted, ref } from 'vue'
import { onSignal } from '../../app/bridge'
import { launched } from '../../app/launch'
import { t } from '../../locales/index'
import { offerPasted } from '../../share/pasting'
import { takePicture } from '../../share/take-picture'
import { importDropped, importWaitingFiles } from './actions'

const isOver = ref(false)
const listening = new AbortController()

function listen(type: 'dragover' | 'dragleave' | 'drop', handle?: (event: DragEvent) => unknown): void {
  const listener = (event: DragEvent): void => {
    // Text that is dragged within a field is none of our business.
    if (!event.dataTransfer?.types.includes('Files')) return
    isOver.value = type === 'dragover'
    // A portrait or a scene has taken it.
    if (event.defaultPrevented) return
    event.preventDefault()
    handle?.(event)
  }
  window.addEventListener(type, listener, { signal: listening.signal })
}

listen('dragover')
listen('dragleave')
listen('drop', ({ dataTransfer }) => importDropped([...(dataTransfer?.files ?? [])]))

window.addEventListener('paste', offerPasted, { signal: listening.signal })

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
      {{ t(takePicture ? 'roster.dropOrPicture' : 'roster.drop') }}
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
