<script setup lang="ts">
// The pictures get all the room that the text leaves.
import { computed, shallowRef } from 'vue'
import type { SeenScene } from '@shared/live-table/view-types'
import BookText from '../seen/BookText.vue'
import ShownPicture from '../seen/ShownPicture.vue'
import FitBox from './FitBox.vue'

/** A longer text gets a column of its own, beside any picture. */
const SHORT_TEXT = 420

const { scene } = defineProps<{ scene: SeenScene }>()
const hasText = computed(() => Boolean(scene.name || scene.text))
const isUpright = shallowRef(false)
const noteShape = ({ target }: Event): unknown =>
  target instanceof HTMLImageElement && (isUpright.value = target.naturalHeight > target.naturalWidth)

const layout = computed(() => {
  if (!hasText.value || scene.pictures.length === 0) return undefined
  return (isUpright.value && scene.pictures.length === 1) || scene.text.length > SHORT_TEXT ? 'beside' : 'under'
})
const columns = computed(() => {
  const count = scene.pictures.length
  if (layout.value === 'beside') return count > 3 ? 2 : 1
  return layout.value && count <= 3 ? count : Math.ceil(Math.sqrt(count))
})
</script>

<template>
  <div class="scene-stage" :class="layout">
    <div v-if="scene.pictures.length > 0" class="pictures" :style="{ '--columns': columns }" @load.capture="noteShape">
      <ShownPicture v-for="(shown, index) in scene.pictures" :key="index" :shown="shown" />
    </div>
    <FitBox v-if="hasText" :key="scene.text" class="text" :largest="1.5" :smallest="0.8">
      <BookText :title="scene.name" :text="scene.text" />
    </FitBox>
  </div>
</template>

<style scoped>
.scene-stage {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5rem 1rem;
}

.under {
  grid-template-rows: minmax(0, 1fr) 8.5rem;
}

.beside {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.pictures {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.5rem;
}

.text {
  --around: auto;
}

.text:only-child {
  margin-inline: 2rem;
}
</style>
