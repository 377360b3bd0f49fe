<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
} from 'reka-ui'
import { shallowRef } from 'vue'
import type { MenuItem } from './menu'

const { anchor } = defineProps<{ anchor: HTMLElement; groups: MenuItem[][] }>()
const emit = defineEmits<{ close: [] }>()

// The library would do this, but it was not yet loaded when the key was pressed.
const isOpenedByKeyboard = anchor.matches(':focus-visible')
function enter({ currentTarget }: Event): void {
  if (isOpenedByKeyboard && currentTarget instanceof Element)
    currentTarget.querySelector<HTMLElement>('[role=menuitem]')?.focus()
}

let isLeftForElsewhere = false

/** A click on the button is its own toggle. */
function noteOutside(event: Event): void {
  if (event.target instanceof Node && anchor.contains(event.target)) event.preventDefault()
  else isLeftForElsewhere = true
}

// An item runs once the menu has given the focus back, so that a dialog which it opens can take it.
const chosen = shallowRef<MenuItem>()
function afterClosing(): void {
  if (!isLeftForElsewhere) anchor.focus()
  setTimeout(async () => chosen.value?.run())
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="emit('close')">
    <DropdownMenuPortal to="#overlays">
      <DropdownMenuContent
        class="floating action-menu"
        align="start"
        :aria-label="anchor.ariaLabel ?? anchor.textContent"
        :aria-labelledby="undefined"
        :reference="anchor"
        :side-offset="4"
        :collision-padding="8"
        @focus.once="enter"
        @interact-outside="noteOutside"
        @close-auto-focus.prevent="afterClosing"
      >
        <template v-for="(group, index) in groups.filter(({ length }) => length > 0)" :key="index">
          <DropdownMenuSeparator v-if="index > 0" class="separator" />
          <DropdownMenuItem v-for="(item, position) in group" :key="position" class="option" @select="chosen = item">
            <span class="row">
              <span class="mark muted"><component :is="item.icon" v-if="item.icon" /></span>
              <span class="grow">{{ item.label }}</span>
            </span>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.action-menu {
  min-width: 13rem;
  max-width: 24rem;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: 0.3rem 0;
  overflow-y: auto;
  outline: none;
}

.action-menu .separator {
  margin: 0.3rem 0;
  border-top: 1px solid var(--line);
}

.action-menu .mark {
  flex: none;
  width: 1.1rem;
}
</style>
