<script setup lang="ts">
import type { ShownByKm } from '@shared/live-table/view-types'
import { dayOf, headingOf } from '../evening/heading'
import BookText from './BookText.vue'

defineProps<{ entry: ShownByKm['diary'][number] }>()
</script>

<template>
  <BookText :title="headingOf(entry)" :note="entry.title.trim() && dayOf(entry)" :text="entry.text" />
</template>
