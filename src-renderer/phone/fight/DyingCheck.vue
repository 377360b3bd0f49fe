<script setup lang="ts">
import type { Die } from '@shared/game/table/die'
import { t } from '../../locales/index'
import PlaySection from '../../sheet/play/PlaySection.vue'
import { sendFightCommand } from './moves'
import ThrowBar from './ThrowBar.vue'

defineProps<{ dice: Die[] }>()
</script>

<template>
  <PlaySection :title="t('turn.dying')">
    <p>{{ t('turn.aboutDying') }}</p>
    <ThrowBar :dice="dice" @throw="sendFightCommand({ kind: 'dying', typed: $event })" />
  </PlaySection>
</template>
