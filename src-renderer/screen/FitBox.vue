<script setup lang="ts">
// Sets its content in the largest type that fits. What does not fit in the smallest turns its own pages.
import { onMounted, onUnmounted, useTemplateRef } from 'vue'

const STEP = 0.05
const PAGE_MS = 20_000
/** Of a page, so that a line that is cut at the foot is whole on the next. */
const TURNED = 0.85

/** In rem. */
const { largest = 1, smallest = 0.7 } = defineProps<{ largest?: number; smallest?: number }>()
const box = useTemplateRef('box')
const content = useTemplateRef('content')

function fit(): void {
  const [outer, inner] = [box.value, content.value]
  if (!outer || !inner) return
  const setSize = (steps: number): string => (outer.style.fontSize = `${smallest + steps * STEP}rem`)
  let [fitting, tooLarge] = [0, Math.round((largest - smallest) / STEP) + 1]
  while (tooLarge - fitting > 1) {
    const steps = Math.ceil((fitting + tooLarge) / 2)
    setSize(steps)
    if (inner.offsetHeight <= outer.clientHeight) fitting = steps
    else tooLarge = steps
  }
  setSize(fitting)
}

function turnPage(): void {
  if (!box.value) return
  const { scrollTop, scrollHeight, clientHeight } = box.value
  const isLast = scrollTop + clientHeight >= scrollHeight - 1
  box.value.scrollTo({ top: isLast ? 0 : scrollTop + TURNED * clientHeight, behavior: 'smooth' })
}

const resizes = new ResizeObserver(fit)
const changes = new MutationObserver(fit)
const turning = setInterval(turnPage, PAGE_MS)
document.fonts.addEventListener('loadingdone', fit)
onMounted(() => {
  if (box.value) resizes.observe(box.value)
  if (content.value) changes.observe(content.value, { childList: true, characterData: true, subtree: true })
})
onUnmounted(() => {
  resizes.disconnect()
  changes.disconnect()
  clearInterval(turning)
  document.fonts.removeEventListener('loadingdone', fit)
})
</script>

<template>
  <div ref="box" class="fit-box">
    <div ref="content" class="content"><slot /></div>
  </div>
</template>

<style scoped>
.fit-box {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  contain: size;
}

.content {
  flex: none;
  margin-block: var(--around, 0);
}
</style>
