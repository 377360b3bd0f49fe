<script setup lang="ts">
// The side bar gives way for as long as this button is on the screen.
import { PanelLeftClose, PanelLeftOpen } from '@lucide/vue'
import { onBeforeUnmount } from 'vue'
import { isSideBarFolded } from '../app/side-bar'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'

isSideBarFolded.value = true
onBeforeUnmount(() => (isSideBarFolded.value = false))
</script>

<template>
  <IconButton
    :icon="isSideBarFolded ? PanelLeftOpen : PanelLeftClose"
    :label="t(isSideBarFolded ? 'fight.showSideBar' : 'fight.hideSideBar')"
    @click="isSideBarFolded = !isSideBarFolded"
  />
</template>
