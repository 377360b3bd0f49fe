<script setup lang="ts">
import { ref } from 'vue'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { notifySaved } from '../app/notices'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import TickBox from '../ui/TickBox.vue'

const emit = defineEmits<{ close: [] }>()
const withKmNotes = ref(false)

async function save(): Promise<void> {
  emit('close')
  await useActions().whenSaved()
  notifySaved(
    await ask('files.exportCampaign', { campaignId: useSession().campaignId, withKmNotes: withKmNotes.value }),
  )
}
</script>

<template>
  <ModalDialog :title="t('roster.exportCampaign')" :confirm="t('roster.export')" @close="emit('close')" @confirm="save">
    <p>{{ t('roster.exportCampaignHint') }}</p>
    <TickBox v-model="withKmNotes" :label="t('sheet.kmNotes')" />
    <p class="banner" role="status">{{ t(withKmNotes ? 'share.withKmNotes' : 'share.withoutKmNotes') }}</p>
  </ModalDialog>
</template>
