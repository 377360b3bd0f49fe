<script setup lang="ts">
import { computed, ref, shallowReactive } from 'vue'
import type { ImportPreview } from '@shared/api'
import { describeFailure } from '@shared/wording/refusals'
import { ask } from '../../app/bridge'
import { notify } from '../../app/notices'
import { router } from '../../app/router'
import { useSession } from '../../app/session'
import { language, t } from '../../locales/index'
import ModalDialog from '../../ui/ModalDialog.vue'
import { ensureCampaign } from '../campaign-actions'
import { useCharacters } from '../characters'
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
const hasWork = computed(() => count.value > 0 || rows.some(({ batch, plan }) => batch.campaign || plan.adoptRules))
const isBusy = ref(false)

async function run(): Promise<void> {
  isBusy.value = true
  try {
    const batches = await Promise.all(
      rows.map(async ({ batch, plan }) => requestOf(batch, plan, batch.campaign?.id ?? (await ensureCampaign()))),
    )
    const ids = await ask('files.import', { batches })
    await router.push('/')
    await Promise.all([session.open(batches[0]?.campaignId), useCharacters().reload(ids)])
    emit('close')
    notify({ text: t('roster.imported', { count: ids.length }) })
    const first = useRoster().entries.find(({ id }) => id === ids[0])
    await router.push(first && !batches[0]?.campaign ? `/character/${first.id}` : '/table')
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
    <ImportBatchSection v-for="(row, index) in rows" :key="index" v-bind="row" @change="row.plan = $event" />
  </ModalDialog>
</template>
