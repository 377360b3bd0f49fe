<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { ARMS, type Arms } from '@shared/game/table/arms'
import { t } from '../locales/index'
import ActionMenu from '../ui/ActionMenu.vue'
import type { MenuItem } from '../ui/menu'

const emit = defineEmits<{ take: [arms: Arms] }>()

const items = (): MenuItem[][] => [
  ARMS.map((arms) => ({ label: t(`selection.${arms}`), run: () => emit('take', arms) })),
]
</script>

<template>
  <ActionMenu v-slot="trigger" :groups="items">
    <button type="button" class="button" v-bind="trigger">
      {{ t('selection.hands') }}
      <ChevronDown />
    </button>
  </ActionMenu>
</template>
