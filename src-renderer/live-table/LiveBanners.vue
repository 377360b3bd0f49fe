<script setup lang="ts">
// What the KM must hear of on any screen.
import { onUnmounted } from 'vue'
import type { LiveStatus } from '@shared/api/live-table'
import { describeFailure } from '@shared/wording/refusals'
import { ask } from '../app/bridge'
import { dialog } from '../app/dialogs'
import { language, t } from '../locales/index'
import { showPlayers } from './actions'
import { announcePlayersActions } from './news'
import SeatRequests from './SeatRequests.vue'
import { liveStatus, waitingSeats } from './status'
import WaitingCharacter from './WaitingCharacter.vue'

onUnmounted(announcePlayersActions())

async function reopen({ id: campaignId, hadScreen }: NonNullable<LiveStatus['interrupted']>): Promise<void> {
  // First, as it needs no network.
  if (hadScreen) await ask('live.showScreen', { campaignId, isShown: true })
  await ask('live.open', { campaignId })
  if (liveStatus.value.open?.hasMoved) await showPlayers()
}
</script>

<template>
  <div v-if="liveStatus.interrupted" class="banner row">
    <span class="grow">{{ t('live.interrupted', { name: liveStatus.interrupted.name }) }}</span>
    <button type="button" class="button" @click="ask('live.close')">{{ t('live.leaveClosed') }}</button>
    <button type="button" class="button primary" @click="reopen(liveStatus.interrupted)">
      {{ t('live.reopen') }}
    </button>
  </div>
  <div v-if="liveStatus.open?.failure" class="banner danger row" role="alert">
    <span class="grow">
      <b>{{ t('live.unreachable') }}</b>
      {{ describeFailure(liveStatus.open.failure, language) }}
    </span>
    <button type="button" class="button" @click="showPlayers">{{ t('live.title') }}</button>
  </div>
  <SeatRequests v-if="!dialog" />
  <WaitingCharacter v-for="seat in waitingSeats" :key="seat.id" :seat="seat" />
</template>
