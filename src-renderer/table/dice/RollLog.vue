<script setup lang="ts">
import { dateTime, t } from '../../locales/index'
import { useParty } from '../party'
import RollLine from './RollLine.vue'

const party = useParty()
</script>

<template>
  <section class="card stack" :aria-label="t('table.log')">
    <table v-if="party.log.length > 0" class="table">
      <thead>
        <tr>
          <th>{{ t('table.when') }}</th>
          <th>{{ t('table.whoRolled') }}</th>
          <th>{{ t('table.what') }}</th>
          <th>{{ t('table.dice') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(entry, index) in party.log" :key="index">
          <td class="small muted when">{{ dateTime(entry.at) }}</td>
          <th scope="row">{{ entry.who.join(' + ') }}</th>
          <td class="text">{{ entry.what }}</td>
          <td><RollLine :record="entry" /></td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">{{ t('table.emptyLog') }}</p>
    <div v-if="party.log.length === party.logLimit">
      <button type="button" class="button" @click="party.readLog(1)">{{ t('sheet.older') }}</button>
    </div>
  </section>
</template>

<style scoped>
.when {
  white-space: nowrap;
}
</style>
