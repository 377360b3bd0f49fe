<script setup lang="ts">
// In a fighter's dialog.
import type { FighterRowView } from '@shared/game/fight/view/view'
import { t } from '../../locales/index'
import TickBox from '../../ui/TickBox.vue'
import { SWITCHES, useForPlayers } from './for-players'

defineProps<{ row: FighterRowView }>()
const players = useForPlayers()
</script>

<template>
  <section v-if="players.isNjk(row)" class="stack tight" :aria-label="t('seen.playersSee')">
    <div class="row wrap">
      <span class="caption">{{ t('seen.playersSee') }}</span>
      <b class="grow">{{ players.nameOf(row.id) ?? '–' }}</b>
      <button type="button" class="button compact" @click="players.rename([row])">{{ t('seen.rename') }}</button>
    </div>
    <div class="row wrap">
      <TickBox
        v-for="which in SWITCHES"
        :key="which"
        :model-value="players.isOn(row, which)"
        :label="t(`seen.${which}`)"
        @update:model-value="players.set([row], which, $event)"
      />
    </div>
  </section>
</template>
