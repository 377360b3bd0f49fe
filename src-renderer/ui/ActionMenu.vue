<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { MenuItem } from './menu'

/** The slot is the button that opens it. The items are asked for only while it is open. */
defineProps<{ groups: () => MenuItem[][] }>()

// An item runs once the menu has given the focus back, so that a dialog which it opens can take it.
let chosen: MenuItem | undefined
function runChosen(): void {
  const item = chosen
  chosen = undefined
  setTimeout(async () => item?.run())
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal to="#overlays">
      <DropdownMenuContent
        class="floating action-menu"
        align="start"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="runChosen"
      >
        <template v-for="(group, index) in groups().filter(({ length }) => length > 0)" :key="index">
          <DropdownMenuSeparator v-if="index > 0" class="separator" />
          <DropdownMenuItem v-for="(item, position) in group" :key="position" class="option" @select="chosen = item">
            <span class="row">
              <span class="mark muted"><component :is="item.icon" v-if="item.icon" /></span>
              <span class="clip">{{ item.label }}</span>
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
