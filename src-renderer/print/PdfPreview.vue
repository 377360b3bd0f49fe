<script setup lang="ts">
// Shows the very bytes that would be saved, a page at a time.
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { getDocumentProxy } from 'unpdf'
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'

const SCALE = 2

const { bytes, pages } = defineProps<{ bytes: Uint8Array; pages: number }>()
const frame = useTemplateRef('frame')
const pageNumber = ref(1)
const pdf = shallowRef<Awaited<ReturnType<typeof getDocumentProxy>>>()

watch(
  () => bytes,
  async (_bytes, _before, onCleanup) => {
    const loading = getDocumentProxy(bytes.slice())
    onCleanup(async () => (await loading).loadingTask.destroy())
    pageNumber.value = 1
    pdf.value = await loading
  },
  { immediate: true },
)

watch([pdf, pageNumber], async ([opened, number], _before, onCleanup) => {
  let isWanted = true
  onCleanup(() => (isWanted = false))
  try {
    const page = await opened?.getPage(number)
    if (!page) return
    const viewport = page.getViewport({ scale: SCALE })
    const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height })
    await page.render({ canvas, viewport }).promise
    if (isWanted) frame.value?.replaceChildren(canvas)
  } catch (error) {
    // Drawing is cut short when its document is replaced.
    if (isWanted && !opened?.loadingTask.destroyed) throw error
  }
})
</script>

<template>
  <div class="stack tight preview">
    <div ref="frame" class="frame" role="img" tabindex="0" :aria-label="t('print.preview')" />
    <div class="row pager">
      <IconButton
        :icon="ChevronLeft"
        :label="t('print.previousPage')"
        :disabled="pageNumber === 1"
        data-repeats
        @click="pageNumber -= 1"
      />
      <span>{{ t('print.pageOf', { page: pageNumber, pages }) }}</span>
      <IconButton
        :icon="ChevronRight"
        :label="t('print.nextPage')"
        :disabled="pageNumber >= pages"
        data-repeats
        @click="pageNumber += 1"
      />
    </div>
  </div>
</template>

<style scoped>
.frame {
  flex: 1;
  min-height: 0;
  padding: 0.75rem;
  overflow-y: auto;
  border-radius: 6px;
  background: var(--side);
}

.frame :deep(canvas) {
  display: block;
  width: 100%;
  box-shadow: var(--shadow);
}

.pager {
  justify-content: center;
}
</style>
