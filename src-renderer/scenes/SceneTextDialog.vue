<script setup lang="ts">
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import { showScenes } from './actions'
import { useLoadedScene } from './loaded-scene'
import { sceneName } from './scenes'
import SceneStory from './SceneStory.vue'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()
const scene = useLoadedScene(() => id)

function openPage(): Promise<unknown> {
  emit('close')
  return showScenes(id)
}
</script>

<template>
  <ModalDialog v-if="scene" :title="sceneName(scene)" width="46rem" @close="emit('close')">
    <!-- The dialog's first stop: Space scrolls a long text here, and must not show it to the players. -->
    <SceneStory tabindex="0" role="group" :aria-label="t('scenes.text')" :scene="scene" @edit="openPage" />
    <template #actions>
      <button type="button" class="button" @click="openPage">{{ t('scenes.openPage') }}</button>
    </template>
  </ModalDialog>
</template>
