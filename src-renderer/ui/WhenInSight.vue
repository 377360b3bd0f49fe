<script setup lang="ts" generic="Value">
// Hands a value on at once while its place is in sight. Elsewhere it waits for a pause in the keys, and costs them nothing.
import { shallowRef, useTemplateRef, watch } from 'vue'
import { KEY_PAUSE_MS } from '../app/typing'
import { useInSight } from './in-sight'
import { steady } from './steady'

/** A new `subject` never waits: what its controls act on is always the present one. */
const { value, subject } = defineProps<{ value: () => Value; subject: unknown }>()
defineSlots<{ default(props: { shown: Value }): unknown }>()

const isInSight = useInSight(useTemplateRef('place'))
const handed = shallowRef(value())
const shown = steady((): Value => handed.value)
const catchUp = (): unknown => (handed.value = value())
watch(() => subject, catchUp)
watch([() => value(), isInSight], (_now, _before, onCleanup) => {
  if (isInSight.value !== false) return catchUp()
  const pause = setTimeout(catchUp, KEY_PAUSE_MS)
  onCleanup(() => clearTimeout(pause))
})
</script>

<template>
  <div ref="place"><slot :shown="shown" /></div>
</template>
