<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/index'
import { builderPath } from '../mode'
import { useSheet } from '../open-sheet'
import type { SheetTab } from '../tabs'

defineProps<{ text: string; tab: SheetTab }>()
const { character } = useSheet()
</script>

<template>
  <p class="row wrap muted">
    {{ text }}
    <RouterLink v-if="!character.creature" class="link" :to="builderPath(character.id, tab)">
      {{ t('play.add') }}
    </RouterLink>
  </p>
</template>
