<script setup lang="ts">
import { onMounted } from 'vue'
import PlayPage from '../sheet/play/PlayPage.vue'
import { loadTheRest, restOfSheet } from './lazy-pages'

defineProps<{ id: string }>()
onMounted(loadTheRest)
</script>

<template>
  <PlayPage :id="id" :rest="restOfSheet" />
</template>
