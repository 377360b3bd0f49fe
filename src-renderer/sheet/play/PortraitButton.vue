<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import { t } from '../../locales/index'
import { displayName } from '../../roster/display-name'
import PortraitMark from '../../ui/PortraitMark.vue'
import { usePortraitPicking } from '../basics/portrait-picking'
import { useSheet } from '../open-sheet'

const { character } = useSheet()
const { choose, drop } = usePortraitPicking()
</script>

<template>
  <button
    type="button"
    :aria-label="t('sheet.choosePortrait')"
    :title="t('share.portraitHint')"
    @click="choose"
    @drop="drop"
  >
    <PortraitMark :name="displayName(character)" :picture="character.portrait" size="4rem" />
    <ImagePlus v-if="!character.portrait" />
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: flex;
  flex: none;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}

svg {
  position: absolute;
  right: -0.15rem;
  bottom: -0.15rem;
  box-sizing: content-box;
  padding: 0.2rem;
  border: 1px solid var(--line);
  border-radius: 50%;
  background: var(--surface);
}
</style>
