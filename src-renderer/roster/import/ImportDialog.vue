<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue'
import type { ImportPreview } from '@shared/api/importing'
import { describeFailure } from '@shared/wording/refusals'
import { useActions } from '../../app/actions'
import { ask } from '../../app/bridge'
import { mayLeaveDialog, showDialog } from '../../app/dialogs'
import { router } from '../../app/router'
import { useSession } from '../../app/session'
import { offerUndo } from '../../app/undo'
import { language, t } from '../../locales/index'
import ModalDialog from '../../ui/ModalDialog.vue'
import { openCampaign } from '../campaign-actions'
import { arrivals, importWaitingFiles, noteShown, undecided, unread } from './actions'
import ImportBatchSection from './ImportBatchSection.vue'

const { first } = defineProps<{ first: ImportPreview }>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()

const preview = shallowRef(first)
const decisions = ref(undecided())
const newName = t(session.campaign ? 'roster.newCampaign' : 'roster.firstCampaign')
const isBusy = ref(false)

watch(
  [decisions, arrivals],
  async (_now, _before, onCleanup) => {
    let isStale = false
    onCleanup(() => (isStale = true))
    const next = await ask('import.preview', decisions.value)
    if (!isStale) preview.value = next
  },
  { deep: true },
)
onUnmounted(noteShown())

const count = computed(() => preview.value.batches.reduce((sum, { taken }) => sum + taken.changing, 0))
const confirmLabel = computed(() =>
  count.value > 0 ? t('roster.importN', { count: count.value }) : t('roster.import'),
)
const hasWork = computed(() =>
  preview.value.batches.some(
    ({ taken, campaign, campaignId, offeredRules }) =>
      taken.count > 0 || campaign || (campaignId && offeredRules?.isAdopted),
  ),
)

async function cancel(): Promise<void> {
  // What is being written is written whole, and can then be undone.
  if (isBusy.value) return
  emit('close')
  await ask('import.clear')
}

async function confirm(): Promise<void> {
  const campaign = preview.value.batches[0]?.campaign
  const names = campaign?.name ?? preview.value.batches.flatMap(({ taken }) => taken.names).join(', ')
  const name = t('actions.import', { names: names.slice(0, 80) })
  isBusy.value = true
  const done = await useActions()
    .run('import.confirm', { ...decisions.value, name, newName })
    .finally(() => (isBusy.value = false))
  await openCampaign(done.campaignId)
  emit('close')
  offerUndo(
    count.value > 0
      ? t('roster.imported', { count: count.value })
      : t(done.actionId ? 'importing.merged' : 'importing.nothingChanged'),
    done,
  )
  await router.push(done.characterIds[0] && !campaign ? `/character/${done.characterIds[0]}` : '/table')
}

async function convert(batch: string): Promise<void> {
  if (!(await mayLeaveDialog())) return
  const originals = await ask('import.withdraw', { ...decisions.value, batch })
  await showDialog(import('../convert/ConvertDialog.vue'), { ...originals, afterwards: importWaitingFiles })
}
</script>

<template>
  <ModalDialog
    :title="t('roster.import')"
    :confirm="preview.batches.length > 0 ? confirmLabel : undefined"
    :disabled="!hasWork || isBusy"
    width="50rem"
    @close="cancel"
    @confirm="confirm"
  >
    <p v-for="(failure, index) in [...unread, ...preview.refused]" :key="index" class="banner danger" role="alert">
      <b>{{ t('roster.refused') }}:</b>
      {{ describeFailure(failure, language) }}
    </p>
    <ImportBatchSection
      v-for="batch in preview.batches"
      :key="batch.key"
      v-model="decisions.batches[batch.key]"
      v-model:characters="decisions.characters"
      :batch="batch"
      :new-name="newName"
      @convert="convert(batch.key)"
    />
  </ModalDialog>
</template>
