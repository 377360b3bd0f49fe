<script setup lang="ts">
import type { Backup, BackupComparison } from '@shared/api/backups'
import { MAX_NAME_LENGTH } from '@shared/core/scale'
import { useActions } from '../app/actions'
import { newId } from '../app/ids'
import { notify } from '../app/notices'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { dateTime, t } from '../locales/index'
import { displayName } from '../roster/display-name'
import { characterDifferences, factsOf } from '../sheet/facts'
import DifferenceList from '../ui/DifferenceList.vue'

const { backup, comparison } = defineProps<{ backup: Backup; comparison: BackupComparison }>()
const emit = defineEmits<{ taken: [] }>()

function copyName(): string {
  const time = ` (${dateTime(backup.takenAt)})`
  return displayName(comparison.backedUp).slice(0, MAX_NAME_LENGTH - time.length) + time
}

async function take(campaignId: string, asCopy: boolean): Promise<void> {
  const { id } = comparison.backedUp
  const copy = asCopy ? { id: newId(), name: copyName() } : undefined
  const name = displayName(copy ?? comparison.backedUp)
  await useActions().run('backups.takeCharacter', {
    name: backup.name,
    id,
    copy,
    action: t('backups.taking', { name }),
  })
  emit('taken')
  await useSession().open(campaignId)
  await router.push(`/character/${copy?.id ?? id}`)
  notify({ text: t('backups.taken', { name }) })
}
</script>

<template>
  <h3>{{ displayName(comparison.backedUp) }}</h3>
  <template v-if="comparison.home">
    <p>
      {{ t('backups.goesTo', { campaign: comparison.home.name }) }}
      {{ comparison.home.isGone ? t('backups.campaignReturns') : '' }}
    </p>
    <div class="row">
      <button type="button" class="button primary" @click="take(comparison.home.id, false)">
        {{ t(comparison.isUndeleted ? 'backups.replace' : 'backups.bringBack') }}
      </button>
      <button type="button" class="button" @click="take(comparison.home.id, true)">{{ t('backups.takeCopy') }}</button>
    </div>
  </template>
  <template v-if="comparison.today">
    <p class="muted">{{ t('backups.differences') }}</p>
    <DifferenceList :differences="characterDifferences(comparison.today, comparison.backedUp)" />
  </template>
  <ul v-else>
    <li v-for="[key, { label, value }] in factsOf(comparison.backedUp)" :key="key">
      <b>{{ label }}:</b>
      {{ value }}
    </li>
  </ul>
</template>
