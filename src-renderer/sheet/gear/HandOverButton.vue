<script setup lang="ts">
import { Forward } from '@lucide/vue'
import type { GearPlace } from '@shared/game/money/gear'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import { handOver } from '../../money/actions'
import IconButton from '../../ui/IconButton.vue'
import { useSheet } from '../open-sheet'

defineProps<{ place: GearPlace; name: string }>()
const { character } = useSheet()
</script>

<template>
  <IconButton
    v-if="!isSeat"
    :icon="Forward"
    :label="t('evening.handOverNamed', { name })"
    @click="handOver(character.id, place)"
  />
</template>
