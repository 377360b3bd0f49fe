<script setup lang="ts">
import { Strikethrough } from '@lucide/vue'
import { watch } from 'vue'
import { useActions } from '../../app/actions'
import { dateTime, t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import { rollLabel, useLog } from './log'
import RollLine from './RollLine.vue'

const log = useLog()
const actions = useActions()
watch(
  () => actions.written,
  () => log.read(),
  { immediate: true },
)
</script>

<template>
  <section class="card stack" :aria-label="t('table.log')">
    <table v-if="log.entries.length > 0" class="table">
      <thead>
        <tr>
          <th>{{ t('table.when') }}</th>
          <th>{{ t('table.whoRolled') }}</th>
          <th>{{ t('table.what') }}</th>
          <th>{{ t('table.dice') }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="entry in log.entries" :key="entry.id" :class="{ struck: entry.struck }">
          <td class="small muted when">{{ dateTime(entry.at) }}</td>
          <th scope="row">{{ entry.who.join(' + ') }}</th>
          <td class="text">{{ rollLabel(entry) }}</td>
          <td><RollLine :record="entry" /></td>
          <td>
            <IconButton
              :icon="Strikethrough"
              :label="t('table.strike')"
              :aria-pressed="entry.struck === true"
              @click="log.strike(entry)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">{{ t('table.emptyLog') }}</p>
    <div v-if="log.hasMore">
      <button type="button" class="button" @click="log.read(1)">{{ t('sheet.older') }}</button>
    </div>
  </section>
</template>

<style scoped>
.struck > *,
.struck :deep(span, b) {
  color: var(--muted);
  text-decoration: line-through;
}

tbody th {
  min-width: 7rem;
}

.when {
  white-space: nowrap;
}
</style>
