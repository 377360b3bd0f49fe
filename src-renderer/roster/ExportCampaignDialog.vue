<script setup lang="ts">
import type { Audience } from '@shared/game/players-view'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { notifySaved } from '../app/notices'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'

const { audience } = defineProps<{ audience: Audience }>()
const emit = defineEmits<{ close: [] }>()
const { campaignId } = useSession()

async function save(): Promise<void> {
  emit('close')
  await useActions().whenSaved()
  notifySaved(await ask('files.exportCampaign', { campaignId, audience }))
}
</script>

<template>
  <ModalDialog
    :title="t(`share.${audience}Export`)"
    :confirm="t('roster.export')"
    @close="emit('close')"
    @confirm="save"
  >
    <p>{{ t(`share.${audience}Holds`) }}</p>
    <p class="banner">{{ t(`share.${audience}Caution`) }}</p>
  </ModalDialog>
</template>
