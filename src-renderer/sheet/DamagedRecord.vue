<script setup lang="ts">
import type { Failure } from '@shared/core/refusal'
import { describeFailure } from '@shared/wording/refusals'
import { ask } from '../app/bridge'
import { notifySaved } from '../app/notices'
import { useSession } from '../app/session'
import { showBackups } from '../backups/restoring'
import { language, t } from '../locales/index'
import { useCharacters } from '../roster/characters'

const { id } = defineProps<{ id: string; failure: Failure }>()

const exportRaw = async (): Promise<void> => notifySaved(await ask('files.exportRaw', { id }))

async function repair(): Promise<void> {
  await ask('characters.repair', { id })
  await Promise.all([useCharacters().load([id]), useSession().open()])
}
</script>

<template>
  <div class="page stack">
    <h1>{{ t('backups.damagedRecord') }}</h1>
    <p class="banner danger" role="alert">{{ describeFailure(failure, language) }} {{ t('backups.othersAreFine') }}</p>
    <div class="row wrap">
      <button type="button" class="button primary" @click="repair">{{ t('backups.repair') }}</button>
      <button type="button" class="button" @click="exportRaw">{{ t('backups.exportRaw') }}</button>
      <button type="button" class="button" @click="showBackups">{{ t('backups.title') }}</button>
    </div>
  </div>
</template>
