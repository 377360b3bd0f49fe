<script setup lang="ts">
import { computed, ref } from 'vue'
import { CURRENT_EDITION, editionNamed } from '@shared/editions'
import { SAMPLE_CAMPAIGN_NAME, sampleParty } from '@shared/game/sample-party'
import { newId } from '../app/ids'
import { router } from '../app/router'
import { language, say, t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import TextField from '../ui/TextField.vue'
import { createCampaign, objectionToName } from './campaign-actions'
import { useCharacters } from './characters'
import EditionPicker from './EditionPicker.vue'

/** With `sample` it is the sample party, which has a name of its own. */
const { sample } = defineProps<{ sample?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const name = ref('')
const edition = ref(CURRENT_EDITION.id)
const objection = computed(() => (sample ? undefined : objectionToName(name.value, edition.value)))

async function create(): Promise<void> {
  emit('close')
  if (!sample) return void (await createCampaign(name.value, edition.value))
  const party = sampleParty(editionNamed(edition.value), language.value, newId)
  await createCampaign(say(SAMPLE_CAMPAIGN_NAME), edition.value, (id) => useCharacters().creationsOf(party, id))
  await router.push('/table')
}
</script>

<template>
  <ModalDialog
    :title="t(sample ? 'roster.addSample' : 'roster.newCampaign')"
    :confirm="t(sample ? 'roster.load' : 'app.create')"
    :disabled="(!sample && !name.trim()) || objection !== undefined"
    @close="emit('close')"
    @confirm="create"
  >
    <TextField v-if="!sample" v-model="name" :label="t('roster.campaignName')" />
    <p v-if="objection" class="danger" role="alert">{{ objection }}</p>
    <EditionPicker v-model="edition" />
    <p v-if="!sample" class="small muted">{{ t('roster.editionStays') }}</p>
  </ModalDialog>
</template>
