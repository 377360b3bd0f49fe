<script setup lang="ts">
// Whole, and as large as its place allows.
import type { SeenScene } from '@shared/live-table/view-types'
import { pictureUrl } from '../device/pictures'
import { t } from '../locales/index'

defineProps<{ shown: SeenScene['pictures'][number] }>()
</script>

<template>
  <figure class="shown-picture">
    <img v-if="pictureUrl(shown.picture)" :src="pictureUrl(shown.picture)" :alt="t('seen.picture')" />
    <figcaption v-if="shown.caption">{{ shown.caption }}</figcaption>
  </figure>
</template>

<style scoped>
.shown-picture {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  min-height: 0;
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

figcaption {
  grid-row: 2;
  padding-top: 0.25em;
  font: 500 1em/1.15 var(--serif);
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
