<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import { onUnmounted } from 'vue'
import { ask } from '../../app/bridge'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { takePicture } from '../../share/pasting'
import { useSheet } from '../open-sheet'
import { portraitOf } from './portrait'

const { character, edit } = useSheet()

async function take(picture: Blob): Promise<void> {
  const { id } = character.value
  const portrait = await portraitOf(picture)
  // By its id, since another character may have been opened meanwhile.
  useCharacters().edit(id, (draft) => (draft.portrait = portrait))
}

async function choose(): Promise<void> {
  const bytes = await ask('files.choosePortrait')
  if (bytes) await take(new Blob([bytes]))
}

/** Any other file goes on to the window's import. */
async function drop(event: DragEvent): Promise<void> {
  const [file] = event.dataTransfer?.files ?? []
  if (!file?.type.startsWith('image/')) return
  event.preventDefault()
  await take(file)
}

takePicture.value = take
onUnmounted(() => takePicture.value === take && (takePicture.value = undefined))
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
