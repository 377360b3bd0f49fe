<script setup lang="ts">
// The players are shown the turn of the next fighter whom they know, who may take it ahead of this one.
import type { FighterRowView } from '@shared/game/fight/view/view'
import { t } from '../../locales/index'
import { switchLabel, useForPlayers } from './for-players'

defineProps<{ row: FighterRowView }>()
const players = useForPlayers()
</script>

<template>
  <div v-if="players.isNjk(row) && players.isOn(row, 'hidden')" class="banner row small">
    <span class="grow">
      {{ players.onTurn ? t('seen.hiddenOnTurn', { name: players.onTurn.name }) : t('seen.hiddenLast') }}
    </span>
    <button type="button" class="button compact" @click="players.set([row], 'hidden', false)">
      {{ switchLabel('hidden', false) }}
    </button>
  </div>
</template>
