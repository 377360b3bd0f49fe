<script setup lang="ts">
import { Ellipsis, Plus, UserPlus } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { isPresent, leaveEncounter } from '@shared/game/fight/turns/roster'
import { MAX_SIDES, type Encounter } from '@shared/game/fight/schema'
import { fighterName } from '@shared/game/fight/fighter-names'
import { askForName, showDialog } from '../app/dialogs'
import UndoButtons from '../app/UndoButtons.vue'
import { showHarm } from '../harm/actions'
import { t } from '../locales/index'
import SceneEncounters from '../scenes/SceneEncounters.vue'
import { volleyItems } from '../table/volley/actions'
import ActionMenu from '../ui/ActionMenu.vue'
import IconButton from '../ui/IconButton.vue'
import type { MenuItem } from '../ui/menu'
import SelectField from '../ui/SelectField.vue'
import TurnPanel from './blow/TurnPanel.vue'
import { useEncounters } from './encounters'
import EndedCard from './EndedCard.vue'
import { useFight } from './fight'
import FighterList from './fighters/FighterList.vue'
import SideSummary from './fighters/SideSummary.vue'
import { finish } from './moves'
import OddsCard from './odds/OddsCard.vue'
import PreparePanel from './PreparePanel.vue'
import DueBanner from '../poison/DueBanner.vue'
import DyingChecks from './round/DyingChecks.vue'
import LastBlow from './round/LastBlow.vue'
import MissingInitiative from './round/MissingInitiative.vue'
import RoundEnd from './round/RoundEnd.vue'
import RoundOpening from './round/RoundOpening.vue'
import SelectionBar from './selection/SelectionBar.vue'
import SharedSituations from './selection/SharedSituations.vue'
import SideBarToggle from './SideBarToggle.vue'
import StoryCard from './StoryCard.vue'

const encounters = useEncounters()
const fight = useFight()

const OLDER = 'older'
const options = computed(() => [
  ...(fight.isEmpty ? [{ value: '', label: t('fight.choose') }] : []),
  ...(encounters.older > 0 ? [{ value: OLDER, label: t('fight.older', { count: encounters.older }) }] : []),
  ...encounters.listed.map(({ id, name, phase }) => ({
    value: id,
    label: name,
    hint: t(phase === 'prepared' ? 'fight.prepared' : phase === 'ended' ? 'fight.over' : 'fight.running'),
  })),
])
const choose = (value: string): unknown => (value === OLDER ? encounters.listOlder() : value && fight.open(value))
const hasOdds = computed(() => fight.encounter?.phase !== 'ended' && (fight.view?.sidesStanding.length ?? 0) > 1)
const missing = computed(() => fight.view?.missing.map(fighterName).join(', '))

// Each turn begins with who strikes whom, wherever the last one was scrolled to.
const work = useTemplateRef('work')
watch(
  () => fight.turnKey,
  () => requestAnimationFrame(() => work.value?.scrollTo(0, 0)),
)

function strikeOffMissing(): void {
  const gone = fight.view?.missing ?? []
  fight.act((now) => gone.reduce((rest, { id }) => leaveEncounter(fight.context, rest, id), now), t('fight.strikeOff'))
}

const addLatecomer = (): Promise<void> => showDialog(import('./fighters/JoinDialog.vue'), {})
const change = (label: string, set: Partial<Encounter>): void => fight.act((now) => ({ ...now, ...set }), label)

function menu(): MenuItem[][] {
  if (!fight.encounter) return []
  const { name, sides, fighters, phase } = fight.encounter
  const item = (isOffered: boolean, label: string, run: (label: string) => unknown): MenuItem[] =>
    isOffered ? [{ label, run: () => run(label) }] : []
  const renaming = (label: string, initial: string, set: (name: string) => Partial<Encounter>): MenuItem[] =>
    item(true, label, () =>
      askForName({
        title: label,
        label: t('sheet.name'),
        confirm: t('app.rename'),
        initial,
        onDone: (typed) => change(label, set(typed)),
      }),
    )
  const isLastEmpty = sides.length > 2 && !fighters.some(({ side }) => side === sides.length - 1)
  const mayFormUp = phase !== 'ended' && fighters.some(isPresent) && !!fight.context.rules.edition.fights.formations
  return [
    [
      ...renaming(t('app.rename'), name, (typed) => ({ name: typed })),
      ...sides.flatMap((side, index) =>
        renaming(t('fight.renameSide', { name: side.name }), side.name, (typed) => ({
          sides: sides.with(index, { ...side, name: typed }),
        })),
      ),
    ],
    [
      ...item(phase !== 'ended' && sides.length < MAX_SIDES, t('fight.addSide'), (label) =>
        change(label, { sides: [...sides, { name: t('fight.sideN', { number: sides.length + 1 }) }] }),
      ),
      ...item(isLastEmpty, t('fight.dropSide'), (label) => change(label, { sides: sides.slice(0, -1) })),
      ...item(fight.isRunning, t('harm.open'), () => showHarm({ fighterIds: [] })),
      ...(fight.isRunning ? volleyItems() : []),
      ...item(mayFormUp, t('fight.formUp'), () => showDialog(import('./fighters/FormationDialog.vue'), {})),
    ],
    [...item(fight.isRunning, t('fight.end'), finish), ...item(true, t('fight.remove'), fight.remove)],
  ].filter((group) => group.length > 0)
}
</script>

<template>
  <div class="page stack fight-view">
    <div class="row">
      <SideBarToggle v-if="fight.isRunning" />
      <h1>{{ t('fight.title') }}</h1>
      <SelectField
        v-if="encounters.listed.length > 0"
        :key="encounters.older"
        class="encounters"
        bare
        :model-value="fight.encounter?.id ?? ''"
        :label="t('fight.encounter')"
        :options="options"
        @update:model-value="choose"
      />
      <template v-if="fight.encounter">
        <ActionMenu v-slot="trigger" :groups="menu">
          <IconButton v-bind="trigger" :icon="Ellipsis" :label="t('fight.menu')" />
        </ActionMenu>
        <IconButton :icon="Plus" :label="t('fight.new')" @click="fight.create" />
      </template>
      <span class="grow" />
      <UndoButtons spelled :scope="fight.undoScope" />
      <button v-if="fight.isRunning" type="button" class="button" @click="addLatecomer">
        <UserPlus />
        {{ t('fight.latecomer') }}
      </button>
    </div>
    <p v-if="missing" class="banner danger row">
      <span class="grow">{{ t('fight.missing', { names: missing }) }}</span>
      <button type="button" class="button compact" @click="strikeOffMissing">{{ t('fight.strikeOff') }}</button>
    </p>
    <div v-if="fight.encounter" :key="fight.encounter.id" class="halves">
      <div class="stack field-side">
        <SideSummary :encounter="fight.encounter" />
        <SharedSituations />
        <MissingInitiative v-if="fight.isRunning" />
        <FighterList :encounter="fight.encounter" />
        <SelectionBar />
        <DyingChecks />
        <DueBanner />
      </div>
      <div ref="work" class="work">
        <div class="stack">
          <PreparePanel v-if="fight.encounter.phase === 'prepared'" />
          <EndedCard v-else-if="fight.encounter.phase === 'ended'" :encounter="fight.encounter" />
          <TurnPanel v-else-if="fight.attacker" class="step" :attacker="fight.attacker" :encounter="fight.encounter" />
          <RoundOpening v-else-if="fight.encounter.phase === 'initiative' && !fight.isDecided" class="step" />
          <RoundEnd v-else class="step" />
          <LastBlow v-if="fight.isRunning" class="last-blow" :encounter="fight.encounter" />
        </div>
        <div class="stack">
          <OddsCard v-if="hasOdds" :encounter="fight.encounter" />
          <StoryCard v-if="fight.encounter.story.length > 0" :encounter="fight.encounter" />
        </div>
      </div>
    </div>
    <template v-else-if="fight.isEmpty">
      <div class="banner row">
        <span class="grow">{{ t(encounters.listed.length > 0 ? 'fight.noneOpen' : 'fight.empty') }}</span>
        <button type="button" class="button primary" @click="fight.create">
          <Plus />
          {{ t('fight.new') }}
        </button>
      </div>
      <SceneEncounters />
    </template>
  </div>
</template>

<style scoped>
.fight-view {
  gap: 0.55rem;
  padding: 0.5rem 0.75rem;
}

.fight-view > .halves {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(22rem, 38%, 38rem);
  gap: 0.75rem;
  min-height: 0;
}

.field-side,
.work > .stack {
  gap: 0.5rem;
}

.work {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.5rem;
  overflow-y: auto;
  contain: strict;
  will-change: scroll-position;
}

/* Of one height, so that the button and its outcome stay where they are from step to step. */
.step {
  min-height: min(26rem, 56vh);
}

.last-blow {
  min-height: 8.5rem;
}

/* Each part is painted again only when it changes. */
.fight-view > .row,
.field-side > *,
.work > .stack > *,
.work :deep(.turn > *) {
  isolation: isolate;
}

h1 {
  flex: none;
  margin-right: 0.5rem;
}

.encounters {
  flex: none;
  max-width: 60%;
}

.encounters :deep(select) {
  field-sizing: content;
}
</style>
