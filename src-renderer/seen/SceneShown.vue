<script setup lang="ts">
import type { SeenScene } from '@shared/live-table/view-types'
import BookText from './BookText.vue'
import ShownPicture from './ShownPicture.vue'

defineProps<{ scene: SeenScene }>()
</script>

<template>
  <div class="stack">
    <BookText v-if="scene.name || scene.text" :title="scene.name" :text="scene.text" />
    <ShownPicture v-for="(shown, index) in scene.pictures" :key="index" :shown="shown" />
  </div>
</template>
