<script setup lang="ts">
import { pictureUrl } from '../device/pictures'
import PortraitMark from '../ui/PortraitMark.vue'

/** `picture` is its id. */
const { size = '2.2em' } = defineProps<{ name: string; picture?: string; size?: string }>()
</script>

<template>
  <PortraitMark :name="name" :picture="pictureUrl(picture)" :size="size" />
</template>
