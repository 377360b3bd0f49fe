<script setup lang="ts">
import type { Backup } from '@shared/api/backups'
import { dateTime, t } from '../locales/index'
import { restore } from './restoring'

defineProps<{ backups: Backup[] }>()
</script>

<template>
  <table v-if="backups.length > 0" class="table" :aria-label="t('backups.title')">
    <tbody>
      <tr v-for="{ name, takenAt, reason, contents } in backups" :key="name">
        <th scope="row">{{ dateTime(takenAt) }}</th>
        <td class="muted">{{ t(`backups.${reason}`) }}</td>
        <td :class="{ danger: !contents }">
          {{ contents ? t('backups.contents', contents) : t('backups.unreadable') }}
        </td>
        <td class="number">
          <button type="button" class="button compact" :disabled="!contents" @click="restore(name)">
            {{ t('roster.restore') }}
          </button>
        </td>
      </tr>
    </tbody>
  </table>
  <p v-else class="muted">{{ t('backups.none') }}</p>
</template>
