<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import { isSeat } from '../../app/bridge'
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
    :title="isSeat ? undefined : t('share.portraitHint')"
    @click="choose"
    @drop="drop"
  >
    <PortraitMark :name="displayName(character)" :picture="character.portrait" :size="isSeat ? '2.9rem' : '4rem'" />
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

@container play (width < 34rem) {
  svg {
    right: 0;
    padding: 0.15rem;
    font-size: 0.7rem;
  }
}
</style>
