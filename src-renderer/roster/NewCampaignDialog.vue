<script setup lang="ts">
import { ref } from 'vue'
import { CURRENT_EDITION } from '@shared/editions'
import { ask } from '../app/bridge'
import { router } from '../app/router'
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import TextField from '../ui/TextField.vue'
import { openCampaign } from './campaign-actions'
import EditionPicker from './EditionPicker.vue'

/** With `sample` it is the sample party, which has a name of its own. */
const { sample } = defineProps<{ sample?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const name = ref('')
const edition = ref(CURRENT_EDITION.id)

async function create(): Promise<void> {
  emit('close')
  if (!sample) return openCampaign(await ask('campaigns.create', { name: name.value, edition: edition.value }))
  await openCampaign(await ask('campaigns.createSample', { edition: edition.value }))
  await router.push('/table')
}
</script>

<template>
  <ModalDialog
    :title="t(sample ? 'roster.addSample' : 'roster.newCampaign')"
    :confirm="t(sample ? 'roster.load' : 'app.create')"
    :disabled="!sample && !name.trim()"
    @close="emit('close')"
    @confirm="create"
  >
    <TextField v-if="!sample" v-model="name" :label="t('roster.campaignName')" />
    <EditionPicker v-model="edition" />
    <p v-if="!sample" class="small muted">{{ t('roster.editionStays') }}</p>
  </ModalDialog>
</template>
