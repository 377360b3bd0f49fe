<script setup lang="ts">
import { Columns3, Diamond, FileSpreadsheet, Printer } from '@lucide/vue'
import { computed, onMounted, onUnmounted, shallowRef, watch, type Component } from 'vue'
import { RouterLink } from 'vue-router'
import { describeFailure } from '@shared/wording/refusals'
import { useSession } from '../app/session'
import UndoButtons from '../app/UndoButtons.vue'
import { language, t } from '../locales/index'
import PurseButtons from '../money/PurseButtons.vue'
import DueBanner from '../poison/DueBanner.vue'
import { showPrintDialog } from '../print/actions'
import { useCharacters } from '../roster/characters'
import SceneStrip from '../scenes/SceneStrip.vue'
import { showSzilank } from '../szilank/actions'
import IconButton from '../ui/IconButton.vue'
import { useCheck } from './check'
import CheckPanel from './check/CheckPanel.vue'
import RollLog from './log/RollLog.vue'
import WhoHas from './lookup/WhoHas.vue'
import { exportOverview } from './overview/columns'
import PartyOverview from './overview/PartyOverview.vue'
import SeatingBar from './overview/SeatingBar.vue'
import TickedActions from './overview/TickedActions.vue'
import { useParty } from './party'
import ShotPanel from './shot/ShotPanel.vue'
import { TABLE_TABS, type TableTab } from './tabs'

const PANELS: Record<TableTab, Component> = {
  check: CheckPanel,
  shot: ShotPanel,
  who: WhoHas,
  log: RollLog,
}

/** So few are loaded at once, whether or not anything needs them all. */
const SMALL_TABLE = 50

const { tab } = defineProps<{ tab?: string }>()
const session = useSession()
const party = useParty()

const current = computed(() => TABLE_TABS.find((known) => known === tab) ?? 'check')
const damaged = computed(() => [...useCharacters().damaged].filter(([id]) => party.ids.includes(id)))

const check = useCheck()
const isWide = shallowRef(false)
watch([current, () => check.setup], () => (isWide.value = false))
/** Who has it? names everybody itself, and needs the width. */
const hasOverview = computed(() => isWide.value || current.value !== 'who')

const needsEverybody = computed(
  () =>
    party.ids.length <= SMALL_TABLE ||
    party.members.length > 0 ||
    party.seating.sortedBy !== 'name' ||
    (current.value === 'check' ? check.isSet : current.value !== 'log'),
)
// Once mounted, so that the rows in sight are asked for first.
onMounted(() =>
  watch([() => party.ids.join(), needsEverybody], () => needsEverybody.value && party.loadMembers(), {
    immediate: true,
  }),
)

onMounted(async () => {
  window.addEventListener('focus', session.refreshLinks)
  await session.refreshLinks()
})
onUnmounted(() => window.removeEventListener('focus', session.refreshLinks))
</script>

<template>
  <div class="page stack table-view">
    <div class="row top-bar">
      <h1>{{ t('table.title') }}</h1>
      <nav class="tabs" :aria-label="t('table.title')">
        <RouterLink
          v-for="name in TABLE_TABS"
          :key="name"
          :to="`/table/${name}`"
          :aria-current="name === current ? 'page' : undefined"
          @click="isWide = false"
        >
          {{ t(`table.${name}`) }}
        </RouterLink>
      </nav>
      <span class="grow" />
      <PurseButtons />
      <UndoButtons spelled :scope="{ campaignId: session.campaignId, screen: 'table' }" />
      <IconButton :icon="Diamond" :label="t('szilank.spend')" @click="showSzilank()" />
      <IconButton :icon="Columns3" :label="t('table.allColumns')" :aria-pressed="isWide" @click="isWide = !isWide" />
      <IconButton
        :icon="FileSpreadsheet"
        :label="t('table.exportCsv')"
        :disabled="party.ids.length === 0"
        @click="exportOverview"
      />
      <IconButton :icon="Printer" :label="t('print.print')" @click="showPrintDialog(party.availableIds)" />
    </div>
    <p v-for="[id, failure] in damaged" :key="id" class="banner danger">
      <RouterLink class="link" :to="`/character/${id}`">{{ t('backups.rescue') }}</RouterLink>
      {{ describeFailure(failure, language) }}
    </p>
    <SceneStrip />
    <DueBanner />
    <div class="halves" :class="{ whole: isWide || !hasOverview }">
      <div v-if="hasOverview" class="stack tight seats">
        <SeatingBar />
        <PartyOverview v-if="party.ids.length > 0" :with-chances="current === 'check'" :is-wide="isWide" />
        <p v-else class="banner">{{ t('table.nobody') }}</p>
      </div>
      <div v-show="!isWide" class="stack panel"><component :is="PANELS[current]" /></div>
    </div>
    <TickedActions v-if="hasOverview" />
  </div>
</template>

<style scoped>
.table-view {
  gap: 0.35rem;
  padding: 0.4rem 0.75rem;
}

.top-bar {
  gap: 0.15rem;
}

h1 {
  flex: none;
  margin-right: 1.2rem;
}

.tabs {
  flex: none;
  margin-right: 0.5rem;
}

.tabs a {
  padding-block: 0.25rem;
}

.table-view > .halves {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(24rem, 39%, 36rem) minmax(0, 1fr);
  gap: 0.6rem;
  min-height: 0;
}

.table-view > .whole {
  grid-template-columns: minmax(0, 1fr);
}

.seats > .overview {
  flex: 1;
}

.panel {
  position: relative;
  overflow: auto;
}

.panel > :deep(*) {
  flex: none;
}

[aria-pressed='true'] {
  outline: 1px solid var(--accent);
}
</style>
