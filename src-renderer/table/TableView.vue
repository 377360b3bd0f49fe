<script setup lang="ts">
import { FileSpreadsheet, Printer } from '@lucide/vue'
import { computed, onMounted, onUnmounted, watch, type Component } from 'vue'
import { RouterLink } from 'vue-router'
import { describeFailure } from '@shared/wording/refusals'
import { useSession } from '../app/session'
import UndoButtons from '../app/UndoButtons.vue'
import { language, t } from '../locales/index'
import { print } from '../print/actions'
import { useCharacters } from '../roster/characters'
import { activeShelves } from '../roster/shelves'
import IconButton from '../ui/IconButton.vue'
import SelectField from '../ui/SelectField.vue'
import CheckPanel from './check/CheckPanel.vue'
import RollLog from './dice/RollLog.vue'
import InitiativePanel from './InitiativePanel.vue'
import SkillMatrix from './lookup/SkillMatrix.vue'
import WhoHas from './lookup/WhoHas.vue'
import { exportOverview } from './overview/columns'
import PartyOverview from './overview/PartyOverview.vue'
import PinPicker from './overview/PinPicker.vue'
import { useParty } from './party'
import ShotPanel from './shot/ShotPanel.vue'
import { TABLE_TABS, type TableTab } from './tabs'

const PANELS: Record<TableTab, Component> = {
  check: CheckPanel,
  shot: ShotPanel,
  initiative: InitiativePanel,
  matrix: SkillMatrix,
  who: WhoHas,
  log: RollLog,
}

const { tab } = defineProps<{ tab?: string }>()
const session = useSession()
const party = useParty()

const current = computed(() => TABLE_TABS.find((known) => known === tab) ?? 'check')
const damaged = computed(() => [...useCharacters().damaged].filter(([id]) => party.ids.includes(id)))
const shelves = computed(activeShelves)

watch(() => party.ids, party.loadMembers, { immediate: true })

onMounted(async () => {
  window.addEventListener('focus', session.refreshLinks)
  await session.refreshLinks()
})
onUnmounted(() => window.removeEventListener('focus', session.refreshLinks))
</script>

<template>
  <div class="page stack table-view">
    <div class="row">
      <h1>{{ t('table.title') }}</h1>
      <SelectField
        :model-value="party.shelf"
        @update:model-value="party.seat({ shelf: $event })"
        bare
        :label="t('table.whoSits')"
        :options="shelves"
      />
      <span class="grow" />
      <PinPicker />
      <UndoButtons spelled :scope="{ campaignId: session.campaignId, screen: 'table' }" />
      <IconButton
        :icon="FileSpreadsheet"
        :label="t('table.exportCsv')"
        :disabled="party.members.length === 0"
        @click="exportOverview"
      />
      <button type="button" class="button" @click="print(party.present.map(({ id }) => id))">
        <Printer />
        {{ t('print.print') }}
      </button>
    </div>
    <PartyOverview v-if="party.ids.length > 0" :with-chances="current === 'check'" />
    <p v-else class="banner">{{ t('table.nobody') }}</p>
    <p v-for="[id, failure] in damaged" :key="id" class="banner danger">
      <RouterLink class="link" :to="`/character/${id}`">{{ t('backups.rescue') }}</RouterLink>
      {{ describeFailure(failure, language) }}
    </p>
    <nav class="tabs" :aria-label="t('table.title')">
      <RouterLink
        v-for="name in TABLE_TABS"
        :key="name"
        :to="`/table/${name}`"
        :aria-current="name === current ? 'page' : undefined"
      >
        {{ t(`table.${name}`) }}
      </RouterLink>
    </nav>
    <component :is="PANELS[current]" />
  </div>
</template>

<style scoped>
.table-view {
  gap: 0.55rem;
  padding-top: 0.6rem;
}

h1 {
  flex: none;
  margin-right: 0.5rem;
}
</style>
