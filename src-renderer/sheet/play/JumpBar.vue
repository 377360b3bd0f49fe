<script setup lang="ts">
// On a phone the play view is one long column. This leads to its parts, and marks the one in sight.
import { computed, shallowRef, watch } from 'vue'
import { t } from '../../locales/index'

const { page, isCaster, hasGear } = defineProps<{ page: HTMLElement | null; isCaster: boolean; hasGear: boolean }>()

const PARTS = ['combat', 'checks', 'magic', 'gear', 'notes'] as const
type Part = (typeof PARTS)[number]
/** A part is in sight once its start is this near the top, in pixels. */
const NEAR = 120

const parts = computed(() => PARTS.filter((part) => (part !== 'magic' || isCaster) && (part !== 'gear' || hasGear)))
const current = shallowRef<Part>('combat')
const startOf = (part: Part): Element | null | undefined => page?.querySelector(`[data-part=${part}]`)

/** The last parts cannot reach the top, so where a jump ends does not tell which was meant. */
let jumpEnd: number | undefined
function jumpTo(part: Part): void {
  startOf(part)?.scrollIntoView()
  jumpEnd = page?.scrollTop
  current.value = part
}

function follow(scroller: HTMLElement): void {
  if (scroller.scrollTop === jumpEnd) return
  jumpEnd = undefined
  const isAtEnd = scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 1
  const line = scroller.getBoundingClientRect().top + (isAtEnd ? scroller.clientHeight : NEAR)
  current.value =
    parts.value.findLast((part) => (startOf(part)?.getBoundingClientRect().top ?? Infinity) < line) ?? 'combat'
}
watch(
  () => page,
  (scroller) => scroller?.addEventListener('scroll', () => follow(scroller)),
  { immediate: true },
)
</script>

<template>
  <nav :aria-label="t('play.parts')" data-local>
    <button v-for="part in parts" :key="part" type="button" :aria-current="part === current" @click="jumpTo(part)">
      {{ t(`play.${part}Part`) }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: none;
  flex: none;
  padding-inline: 0.5rem;
  border-bottom: 1px solid var(--line);
}

button {
  flex: auto;
  min-height: 2.75rem;
  margin-bottom: -1px;
  border-bottom: 2px solid transparent;
  color: var(--muted);
  font-weight: 600;
  text-align: center;
}

[aria-current='true'] {
  border-color: var(--accent);
  color: var(--accent);
}

@container play (width < 34rem) {
  nav {
    display: flex;
  }
}
</style>
