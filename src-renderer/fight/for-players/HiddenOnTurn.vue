<script setup lang="ts">
// The players are shown the turn of the next fighter whom they know, who cannot act until this one has.
import type { FighterRowView } from '@shared/game/fight/view/view'
import { t } from '../../locales/index'
import { switchLabel, useForPlayers } from './for-players'

defineProps<{ row: FighterRowView }>()
const players = useForPlayers()
</script>

<template>
  <div v-if="players.isNjk(row) && players.isOn(row, 'hidden')" class="banner row small">
    <span class="grow">{{ t('seen.hiddenOnTurn') }}</span>
    <button type="button" class="button compact" @click="players.set([row], 'hidden', false)">
      {{ switchLabel('hidden', false) }}
    </button>
  </div>
</template>
