<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import { t } from '../../locales/index'
import { useSheet } from '../open-sheet'
import { usePortraitPicking } from './portrait-picking'

const { character, edit } = useSheet()
const { choose, drop } = usePortraitPicking()
</script>

<template>
  <div class="stack tight portrait">
    <button type="button" class="frame muted small" :title="t('share.portraitHint')" @click="choose" @drop="drop">
      <img v-if="character.portrait" :src="character.portrait" :alt="t('sheet.choosePortrait')" />
      <template v-else>
        <ImagePlus />
        {{ t('sheet.choosePortrait') }}
      </template>
    </button>
    <button v-if="character.portrait" type="button" class="link small" @click="edit((draft) => delete draft.portrait)">
      {{ t('sheet.removePortrait') }}
    </button>
  </div>
</template>

<style scoped>
.portrait {
  flex: none;
  align-items: center;
}

.frame {
  display: grid;
  place-content: center;
  justify-items: center;
  width: 8.4rem;
  height: 10.5rem;
  overflow: hidden;
  border: 1px dashed var(--edge);
  border-radius: 6px;
  background: var(--sunken);
  text-align: center;
}

svg {
  font-size: 1.6rem;
}

img {
  width: 8.4rem;
  height: 10.5rem;
  object-fit: cover;
}
</style>
