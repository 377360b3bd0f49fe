<script setup lang="ts">
import type { LedgerPage } from '@shared/game/character/ledger'
import { signed, t } from '../../locales/index'

defineProps<{ pages: LedgerPage[] }>()
</script>

<template>
  <table class="table ledger">
    <thead>
      <tr>
        <th>{{ t('sheet.entry') }}</th>
        <th class="number">{{ t('sheet.before') }}</th>
        <th class="number">{{ t('sheet.afterwards') }}</th>
        <th class="number">KP</th>
        <th class="number">{{ t('sheet.balance') }}</th>
      </tr>
    </thead>
    <tbody v-for="page in pages" :key="page.level">
      <tr class="level">
        <th scope="rowgroup" colspan="3">
          {{ t(page.opening ? 'sheet.opening' : 'sheet.income', { level: page.level }) }}
        </th>
        <td class="number">{{ signed(page.income) }}</td>
        <td class="number">
          <b v-if="page.changes.length === 0">{{ page.balance }}</b>
        </td>
      </tr>
      <tr v-for="(change, index) in page.changes" :key="index">
        <td class="text">{{ change.name }}</td>
        <td class="number">{{ change.from }}</td>
        <td class="number">{{ change.to }}</td>
        <td class="number">{{ signed(change.amount) }}</td>
        <td class="number">
          <b v-if="index === page.changes.length - 1">{{ page.balance }}</b>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.level {
  background: var(--sunken);
}

@container tab (width < 30rem) {
  .ledger :is(th, td) {
    padding-inline: 0.2rem;
  }
}
</style>
