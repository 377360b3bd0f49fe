<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import { tidyProse } from './prose'

const { sheet } = defineProps<{ sheet: Sheet }>()
const passages = computed(() => sheet.rules.edition.webBuilder?.passagesOf(sheet.character) ?? [])
</script>

<template>
  <h2 v-if="passages.length > 0">{{ t('share.passages') }}</h2>
  <p v-for="[label, text] in passages" :key="label" class="prose" v-text="`${label}: ${tidyProse(text)}`" />
</template>
