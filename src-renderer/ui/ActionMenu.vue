<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue'
import type { MenuItem } from './menu'

/** The slot is the button that opens it, and binds what it is given. The items are asked for only while it is open. */
defineProps<{ groups: () => MenuItem[][] }>()
defineSlots<{ default(trigger: object): unknown }>()

// Neither the launch nor an edit pays for a menu that is closed.
const OpenMenu = defineAsyncComponent(() => import('./OpenMenu.vue'))
const anchor = shallowRef<HTMLElement>()

function toggle({ currentTarget }: Event): void {
  anchor.value = anchor.value || !(currentTarget instanceof HTMLElement) ? undefined : currentTarget
}

function openOnArrow(event: KeyboardEvent): void {
  if (event.key !== 'ArrowDown' || anchor.value) return
  event.preventDefault()
  toggle(event)
}
</script>

<template>
  <slot v-bind="{ 'aria-haspopup': 'menu', 'aria-expanded': !!anchor, onClick: toggle, onKeydown: openOnArrow }" />
  <OpenMenu v-if="anchor" :anchor="anchor" :groups="groups()" @close="anchor = undefined" />
</template>
