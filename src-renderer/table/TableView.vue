<script setup lang="ts">
import { Columns3, Diamond, FileSpreadsheet, FlaskConical, Printer, Tag } from '@lucide/vue'
import { computed, onMounted, onUnmounted, shallowRef, watch, type Component } from 'vue'
import { RouterLink } from 'vue-router'
import { describeFailure } from '@shared/wording/refusals'
import { useSession } from '../app/session'
import UndoButtons from '../app/UndoButtons.vue'
import { showEffects } from '../effects/actions'
import { language, t } from '../locales/index'
import { showDose } from '../poison/actions'
import DueBanner from '../poison/DueBanner.vue'
import { showPrintDialog } from '../print/actions'
import { useCharacters } from '../roster/characters'
import { activeFilters } from '../roster/filters'
import { showSzilank } from '../szilank/actions'
import IconButton from '../ui/IconButton.vue'
import SelectField from '../ui/SelectField.vue'
import { useCheck } from './check'
import CheckPanel from './check/CheckPanel.vue'
import RollLog from './dice/RollLog.vue'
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
  matrix: SkillMatrix,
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
const filters = computed(activeFilters)

const check = useCheck()
const isWide = shallowRef(false)
watch([current, () => check.setup], () => (isWide.value = false))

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
    <div class="row">
      <h1>{{ t('table.title') }}</h1>
      <SelectField
        :model-value="party.filter"
        bare
        :label="t('table.whoSits')"
        :options="filters"
        @update:model-value="party.seat({ shelf: $event })"
      />
      <span class="grow" />
      <button type="button" class="button" @click="showEffects()">
        <Tag />
        {{ t('effects.button') }}
      </button>
      <PinPicker />
      <IconButton :icon="FlaskConical" :label="t('poison.give')" @click="showDose()" />
      <IconButton :icon="Diamond" :label="t('szilank.spend')" @click="showSzilank()" />
      <UndoButtons spelled :scope="{ campaignId: session.campaignId, screen: 'table' }" />
      <IconButton :icon="Columns3" :label="t('table.allColumns')" :aria-pressed="isWide" @click="isWide = !isWide" />
      <IconButton
        :icon="FileSpreadsheet"
        :label="t('table.exportCsv')"
        :disabled="party.ids.length === 0"
        @click="exportOverview"
      />
      <button type="button" class="button" @click="showPrintDialog(party.ids.filter((id) => !party.absent.has(id)))">
        <Printer />
        {{ t('print.print') }}
      </button>
    </div>
    <p v-for="[id, failure] in damaged" :key="id" class="banner danger">
      <RouterLink class="link" :to="`/character/${id}`">{{ t('backups.rescue') }}</RouterLink>
      {{ describeFailure(failure, language) }}
    </p>
    <DueBanner />
    <div class="halves" :class="{ wide: isWide }">
      <PartyOverview v-if="party.ids.length > 0" :with-chances="current === 'check'" :is-wide="isWide" />
      <p v-else class="banner">{{ t('table.nobody') }}</p>
      <div v-show="!isWide" class="stack work">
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
        <div class="stack panel"><component :is="PANELS[current]" /></div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.table-view {
  gap: 0.55rem;
  padding: 0.5rem 0.75rem;
}

.table-view > .halves {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(22rem, 33%, 34rem) minmax(0, 1fr);
  gap: 0.6rem;
  min-height: 0;
}

.table-view > .wide {
  grid-template-columns: minmax(0, 1fr);
}

.halves > .banner {
  align-self: start;
}

.work {
  gap: 0.5rem;
}

.tabs a {
  padding-block: 0.1rem 0.25rem;
}

.panel {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}

.panel > :deep(*) {
  flex: none;
}

[aria-pressed='true'] {
  outline: 1px solid var(--accent);
}

h1 {
  flex: none;
  margin-right: 0.5rem;
}
</style>
