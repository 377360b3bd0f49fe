<script setup lang="ts">
import { computed, ref, shallowReactive } from 'vue'
import type { ImportPreview } from '@shared/api/index'
import { describeFailure } from '@shared/wording/refusals'
import { useActions } from '../../app/actions'
import { ask } from '../../app/bridge'
import { router } from '../../app/router'
import { useSession } from '../../app/session'
import { offerUndo } from '../../app/undo'
import { language, t } from '../../locales/index'
import ModalDialog from '../../ui/ModalDialog.vue'
import { openCampaign } from '../campaign-actions'
import { useRoster } from '../roster'
import ImportBatchSection from './ImportBatchSection.vue'
import { requestOf, suggestedPlan } from './plan'

const { preview } = defineProps<{ preview: ImportPreview }>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()

const rows = preview.batches.map((batch) => shallowReactive({ batch, plan: suggestedPlan(batch) }))
const count = computed(
  () => rows.flatMap(({ plan }) => plan.decisions).filter((decision) => decision !== 'skip').length,
)
const wanted = computed(() =>
  rows.filter(
    ({ batch, plan }) =>
      batch.campaign || (batch.campaignId && plan.adoptRules) || plan.decisions.some((decision) => decision !== 'skip'),
  ),
)
const hasWork = computed(() => wanted.value.length > 0 && wanted.value.every(({ plan }) => plan.campaignName.trim()))

async function redirect(index: number, edition: string, campaignId?: string): Promise<void> {
  const batch = (await ask('files.redirect', { edition, campaignId })).batches[index]
  if (batch) Object.assign(rows[index] ?? {}, { batch, plan: suggestedPlan(batch) })
}

const isBusy = ref(false)

async function run(): Promise<void> {
  isBusy.value = true
  try {
    const batches = wanted.value.map(({ batch, plan }) => requestOf(batch, plan))
    const names = batches.flatMap(
      ({ campaign, characters }) => campaign?.name ?? characters.map(({ character }) => character.name),
    )
    const name = t('actions.import', { names: names.join(', ').slice(0, 80) })
    const done = await useActions().run('files.import', { name, batches })
    const ids = done.touched.flatMap(({ kind, id }) => (kind === 'character' ? [id] : []))
    await openCampaign(batches[0]?.campaignId ?? session.campaignId)
    emit('close')
    offerUndo(t('roster.imported', { count: ids.length }), done)
    const first = useRoster().entries.find(({ id }) => id === ids[0])
    await router.push(first && !wanted.value[0]?.batch.campaign ? `/character/${first.id}` : '/table')
  } finally {
    isBusy.value = false
  }
}
</script>

<template>
  <ModalDialog
    :title="t('roster.import')"
    :confirm="rows.length > 0 ? t('roster.importN', { count }) : undefined"
    :disabled="!hasWork || isBusy"
    width="46rem"
    @close="emit('close')"
    @confirm="run"
  >
    <p v-for="(failure, index) in preview.refused" :key="index" class="banner danger" role="alert">
      <b>{{ t('roster.refused') }}:</b>
      {{ describeFailure(failure, language) }}
    </p>
    <ImportBatchSection
      v-for="(row, index) in rows"
      :key="index"
      v-bind="row"
      @change="row.plan = $event"
      @redirect="redirect(index, row.batch.edition, $event)"
    />
  </ModalDialog>
</template>
