<script setup lang="ts">
// What a sheet offers for its own character: time, harm from outside a fight, and stabilising.
import type { Sheet } from '@shared/game/sheet'
import { needsStabilising } from '@shared/game/health/tending'
import { showHarm } from '../harm/actions'
import { t } from '../locales/index'
import { showStabilising, showTimePasses } from './actions'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <div class="row wrap">
    <button
      v-if="needsStabilising(sheet)"
      type="button"
      class="button compact"
      @click="showStabilising(sheet.character.id)"
    >
      {{ t('time.stabilise') }}
    </button>
    <button type="button" class="button compact" @click="showTimePasses({ ids: [sheet.character.id] })">
      {{ t('time.passesFor') }}
    </button>
    <button type="button" class="button compact" @click="showHarm({ ids: [sheet.character.id] })">
      {{ t('harm.open') }}
    </button>
  </div>
</template>
