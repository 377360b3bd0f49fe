<script setup lang="ts">
import { Gem } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../locales/index'
import { showTreasure } from './actions'
import { loadUnendedEncounters, lootOffer } from './fight-loot'
import { treasureLabel } from './treasure-label'

const treasures = computed(() =>
  lootOffer()
    .sources()
    .map(({ treasure }) => treasure),
)

async function loot(): Promise<void> {
  await loadUnendedEncounters()
  await showTreasure(lootOffer())
}
</script>

<template>
  <section v-if="treasures.length > 0" class="banner row" :aria-label="t('money.onTheFallen')">
    <div class="grow">
      <b>{{ t('money.onTheFallen') }}</b>
      <p class="small">{{ treasureLabel(...treasures) }}</p>
    </div>
    <button type="button" class="button primary" @click="loot">
      <Gem />
      {{ t('money.loot') }}
    </button>
  </section>
</template>
