<script setup lang="ts">
import { ledgerOf } from '@shared/game/character/ledger'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import { useSheet } from '../open-sheet'
import HistoryCard from './HistoryCard.vue'
import LedgerTable from './LedgerTable.vue'

const { character, sheet } = useSheet()
</script>

<template>
  <div class="columns record">
    <SectionCard :title="t('sheet.ledger')" :hint="t('sheet.ledgerHint')">
      <!-- Without the history the tab has no control by which a keyboard could scroll it. -->
      <LedgerTable :tabindex="isSeat ? 0 : undefined" :pages="ledgerOf(sheet.rules, character)" />
    </SectionCard>
    <HistoryCard v-if="!isSeat" />
  </div>
</template>

<style scoped>
.record {
  --column: 30rem;
}
</style>
