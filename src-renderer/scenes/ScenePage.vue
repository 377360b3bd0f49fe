<script setup lang="ts">
// One scene as a page of an adventure: the story, and in the margin what is played.
import { Check, Pencil, Play, Trash2 } from '@lucide/vue'
import { onUnmounted, useTemplateRef } from 'vue'
import type { Scene } from '@shared/game/scenes/schema'
import { t } from '../locales/index'
import { takePicture } from '../share/take-picture'
import IconButton from '../ui/IconButton.vue'
import TextField from '../ui/TextField.vue'
import CastSection from './CastSection.vue'
import ChecksSection from './ChecksSection.vue'
import { deleteScene, renameScene } from './editing'
import EncountersSection from './EncountersSection.vue'
import { playAtTable } from './playing'
import { addPicture } from './scene-pictures'
import { sceneName, useScenes } from './scenes'
import SceneStory from './SceneStory.vue'
import TreasureSection from './TreasureSection.vue'

const { scene } = defineProps<{ scene: Scene }>()
const isEditing = defineModel<boolean>('isEditing', { required: true })
const scenes = useScenes()
const header = useTemplateRef('header')

const take = (picture: Blob): Promise<void> => addPicture(scene.id, picture)
takePicture.value = take
onUnmounted(() => takePicture.value === take && (takePicture.value = undefined))

/** Without a picture among them, the files go on to the window's import; the place for pictures refuses them instead. */
async function drop(event: DragEvent): Promise<void> {
  const files = [...(event.dataTransfer?.files ?? [])]
  const isOnPictures = event.target instanceof Element && event.target.closest('[data-takes-pictures]')
  if (!files.some(({ type }) => isOnPictures || type.startsWith('image/'))) return
  event.preventDefault()
  const refusals: unknown[] = []
  for (const file of files) await take(file).catch((error: unknown) => refusals.push(error))
  if (refusals.length > 0) throw refusals[0]
}

/** The scene that takes its place must not have its own delete button under the pointer. */
function remove(): Promise<void> {
  isEditing.value = false
  return deleteScene(scene)
}

defineExpose({ focusName: () => header.value?.querySelector('input')?.focus() })
</script>

<template>
  <article class="card stack scene" :aria-label="sceneName(scene)" @drop="drop">
    <div ref="header" class="row bottom header" :class="{ pinned: isEditing }">
      <div class="grow">
        <p class="caption">{{ t('scenes.numbered', { number: scenes.numberOf(scene.id) }) }}</p>
        <TextField
          v-if="isEditing"
          bare
          class="name"
          :model-value="scene.name"
          :label="t('scenes.name')"
          :placeholder="t('scenes.nameExample')"
          @update:model-value="renameScene(scene.id, $event)"
        />
        <h2 v-else class="title">{{ sceneName(scene) }}</h2>
      </div>
      <IconButton v-if="isEditing" :icon="Trash2" :label="t('scenes.delete')" @click="remove" />
      <button type="button" class="button" @click="isEditing = !isEditing">
        <component :is="isEditing ? Check : Pencil" />
        {{ t(isEditing ? 'scenes.done' : 'scenes.edit') }}
      </button>
      <button type="button" class="button primary" @click="playAtTable(scene)">
        <Play />
        {{ t(scenes.present?.id === scene.id ? 'scenes.resume' : 'scenes.play') }}
      </button>
    </div>
    <div class="body">
      <SceneStory :scene="scene" :is-editing="isEditing" @edit="isEditing = true" />
      <div class="stack margin">
        <CastSection :scene="scene" :is-editing="isEditing" />
        <ChecksSection :scene="scene" :is-editing="isEditing" />
        <EncountersSection :scene="scene" :is-editing="isEditing" />
        <TreasureSection v-if="!isEditing" :scene="scene" />
      </div>
      <TreasureSection v-if="isEditing" class="across" :scene="scene" is-editing />
    </div>
  </article>
</template>

<style scoped>
.scene {
  container-type: inline-size;
  gap: 1rem;
  padding: 0 1.5rem 1.5rem;
  overflow-y: auto;
  scroll-padding-top: 6rem;
}

.header {
  padding-block: 1rem 0.7rem;
  border-bottom: 4px double var(--edge);
}

/* The form is long, and Done stays in reach. */
.pinned {
  position: sticky;
  z-index: 1;
  top: 0;
  background: var(--surface);
}

.header .caption {
  color: var(--accent);
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

.title {
  font-size: 1.9rem;
  line-height: 1.1;
}

.name {
  font: 700 1.25rem var(--serif);
}

.body {
  display: grid;
  grid-template-columns: minmax(0, 46rem) minmax(17rem, 1fr);
  align-items: start;
  gap: 1rem 1.75rem;
}

.margin {
  gap: 1rem;
}

.across {
  grid-column: 1 / -1;
}

/* What the margin lists: a name, a line under it, and while editing a button that removes it. */
.margin :deep(.entry) {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.55rem;
  min-width: 0;
  margin-left: -0.35rem;
  padding: 0.2rem 0.35rem;
  border-radius: 5px;
  line-height: 1.2;
}

.margin :deep(.entry:hover) {
  background: var(--accent-wash);
}

.margin :deep(.entry > svg) {
  width: 1.8rem;
  color: var(--accent);
}

.margin :deep(.entry .small) {
  display: block;
}

@container (width < 38rem) {
  .body {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
