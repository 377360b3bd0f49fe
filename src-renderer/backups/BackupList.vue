<script setup lang="ts">
import type { Backup } from '@shared/api/backups'
import { dateTime, t } from '../locales/index'
import { isRestoring, restore } from './restoring'

defineProps<{ backups: Backup[] }>()
const emit = defineEmits<{ look: [backup: Backup] }>()
</script>

<template>
  <table v-if="backups.length > 0" class="table" :aria-label="t('backups.title')">
    <tbody>
      <tr v-for="backup in backups" :key="backup.name">
        <th scope="row">{{ dateTime(backup.takenAt) }}</th>
        <td class="muted">{{ t(backup.reason === 'rescue' ? 'backups.rescued' : `backups.${backup.reason}`) }}</td>
        <td :class="{ danger: !backup.contents }">
          {{ backup.contents ? t('backups.contents', backup.contents) : t('backups.unreadable') }}
        </td>
        <td class="number">
          <button type="button" class="button compact" :disabled="!backup.contents" @click="emit('look', backup)">
            {{ t('backups.look') }}
          </button>
        </td>
        <td class="number">
          <button
            type="button"
            class="button compact"
            :disabled="!backup.contents || isRestoring"
            @click="restore(backup.name)"
          >
            {{ t('roster.restore') }}
          </button>
        </td>
      </tr>
    </tbody>
  </table>
  <p v-else class="muted">{{ t('backups.none') }}</p>
</template>
