<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import type { Backup } from '@shared/api/backups'
import { ask } from '../app/bridge'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import BackupContents from './BackupContents.vue'
import BackupList from './BackupList.vue'

const emit = defineEmits<{ close: [] }>()
const session = useSession()
const backups = shallowRef<Backup[]>()
const opened = shallowRef<Backup>()

const load = async (): Promise<unknown> => (backups.value = await ask('backups.list'))
onMounted(load)

async function take(): Promise<void> {
  await ask('backups.take')
  await load()
}
</script>

<template>
  <ModalDialog :title="t('backups.title')" width="46rem" @close="emit('close')">
    <BackupContents v-if="opened" :backup="opened" @back="opened = undefined" @taken="emit('close')" />
    <template v-else>
      <p>{{ t('backups.intro') }}</p>
      <p class="small muted grow">{{ t('backups.where', { folder: session.dataDir }) }}</p>
      <BackupList v-if="backups" :backups="backups" @look="opened = $event" />
    </template>
    <template #actions>
      <button v-if="!opened" type="button" class="button" @click="take">{{ t('backups.takeNow') }}</button>
      <button type="button" class="button" @click="ask('backups.showFolder')">{{ t('backups.showFolder') }}</button>
    </template>
  </ModalDialog>
</template>
