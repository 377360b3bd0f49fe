<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import type { ScenePicture } from '@shared/game/scenes/schema'
import { ask } from '../app/bridge'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import TextField from '../ui/TextField.vue'
import { editScene, setPictureShown } from './editing'
import ShowSwitch from './ShowSwitch.vue'

const { sceneId, picture, number } = defineProps<{
  sceneId: string
  picture: ScenePicture
  number: number
  isEditing?: boolean
}>()

const source = shallowRef<string>()
watch(
  () => picture.hash,
  async (hash) => (source.value = await ask('pictures.read', { hash })),
  { immediate: true },
)
const name = computed(() => picture.caption.trim() || t('scenes.pictureN', { number }))
const isLarge = shallowRef(false)

const setCaption = (caption: string): Promise<void> =>
  editScene(sceneId, t('scenes.caption'), ({ pictures }) => {
    for (const own of pictures) if (own.uid === picture.uid) own.caption = caption
  })

const remove = (): Promise<void> =>
  editScene(
    sceneId,
    t('actions.remove', { name: name.value }),
    (draft) => (draft.pictures = draft.pictures.filter(({ uid }) => uid !== picture.uid)),
  )
</script>

<template>
  <figure class="stack tight" :class="{ large: isLarge }">
    <button
      type="button"
      class="frame"
      :aria-label="t('scenes.enlarge', { name })"
      :aria-pressed="isLarge"
      @click="isLarge = !isLarge"
    >
      <img v-if="source" :src="source" :alt="name" draggable="false" />
    </button>
    <figcaption class="stack tight">
      <TextField
        v-if="isEditing"
        bare
        :model-value="picture.caption"
        :label="t('scenes.caption')"
        :placeholder="t('scenes.caption')"
        @update:model-value="setCaption"
      />
      <p v-else-if="picture.caption" class="words">{{ picture.caption }}</p>
      <div class="row">
        <ShowSwitch
          class="grow"
          :model-value="picture.shown === true"
          :name="name"
          @update:model-value="setPictureShown(sceneId, picture, name, $event)"
        />
        <IconButton v-if="isEditing" :icon="Trash2" :label="t('app.remove', { name })" @click="remove" />
      </div>
    </figcaption>
  </figure>
</template>

<style scoped>
.frame {
  min-height: 4rem;
  padding: 0.25rem;
  border: 1px solid var(--line);
  background: var(--page);
  cursor: zoom-in;
}

img {
  display: block;
  width: 100%;
  max-height: 14rem;
  object-fit: scale-down;
}

.large {
  grid-column: 1 / -1;
}

.large .frame {
  cursor: zoom-out;
}

.large img {
  max-height: 75vh;
}

.words {
  font: 500 1rem/1.2 var(--serif);
  overflow-wrap: anywhere;
}
</style>
