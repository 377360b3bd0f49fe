<script setup lang="ts">
import { ChevronsUp, Dices, Ellipsis, PencilRuler, Printer, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { kpToSpend } from '@shared/game/generator/unspent'
import { openProblems } from '@shared/game/problems/problems'
import { SCALES } from '@shared/game/scales'
import { isSeat } from '../app/bridge'
import UndoButtons from '../app/UndoButtons.vue'
import { view } from '../device/view'
import { waitingSeats } from '../live-table/status'
import { t } from '../locales/index'
import { archiveCharacter, restoreCharacter } from '../roster/character-actions'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import ActionMenu from '../ui/ActionMenu.vue'
import IconButton from '../ui/IconButton.vue'
import PortraitMark from '../ui/PortraitMark.vue'
import { characterMenu, levelUp, printCharacter } from './actions'
import { builderPath, switchMode } from './mode'
import { subtitleOf } from './character-labels'
import { useSheet } from './open-sheet'
import PortraitButton from './play/PortraitButton.vue'

/** From this many letters a name is set smaller, so that its two lines are no taller than the portrait. */
const LONG_NAME = 20

const { playing } = defineProps<{ playing?: boolean }>()
const { character, sheet, jumpToProblem } = useSheet()
const problems = computed(() => (playing && !isSeat ? openProblems(sheet.value.problems) : []))
const kp = computed(() => (playing && !isSeat ? kpToSpend(sheet.value) : 0))
const characters = useCharacters()
const id = computed(() => character.value.id)
/** A player sees the number by which the table tells their character from a namesake. */
const member = computed(() =>
  playing ? view.value.shared?.party.find(({ id }) => id === character.value.id) : undefined,
)
const name = computed(() => displayName(member.value ?? character.value))
const isArchived = computed(() => character.value.archived)
/** The KM has a banner of its own for one who waits to be accepted. */
const isWaiting = computed(() => waitingSeats.value.some(({ characterId }) => characterId === id.value))
const isDeleted = computed(() => characters.loaded.get(id.value)?.deleted)
</script>

<template>
  <div class="row" :class="{ seat: isSeat }">
    <PortraitButton v-if="playing" />
    <PortraitMark v-else :name="name" :picture="character.portrait" size="3.2rem" />
    <div class="grow">
      <h1 :class="{ playing, long: name.length > LONG_NAME }">{{ name }}</h1>
      <p class="muted" :class="{ clip: !isSeat }">{{ subtitleOf(character) }}</p>
    </div>
    <button v-if="problems[0]" type="button" class="button quiet danger" @click="jumpToProblem(problems[0])">
      <TriangleAlert />
      {{ t('play.problems', { count: problems.length }) }}
    </button>
    <UndoButtons :scope="{ characterId: id }" />
    <RouterLink v-if="kp > 0" class="button primary" :to="builderPath(id, 'skills')">
      <ChevronsUp />
      {{ t('play.kpToSpend', { kp }) }}
    </RouterLink>
    <button
      v-else-if="!character.creature && !isSeat"
      type="button"
      class="button"
      :disabled="character.level >= SCALES.level.max"
      @click="levelUp(character)"
    >
      <ChevronsUp />
      {{ t('sheet.levelUp') }}
    </button>
    <IconButton v-if="!isSeat" :icon="Printer" :label="t('print.print')" @click="printCharacter(character)" />
    <button
      v-if="!character.creature"
      type="button"
      class="button mode"
      :aria-label="t(playing ? 'play.build' : 'play.title')"
      :class="{ primary: !playing }"
      data-local
      :aria-keyshortcuts="isSeat ? undefined : 'Control+B'"
      :title="isSeat ? undefined : t('play.withKey', { action: t(playing ? 'play.build' : 'play.title') })"
      @click="switchMode"
    >
      <component :is="playing ? PencilRuler : Dices" />
      <span>{{ t(playing ? 'play.build' : 'play.title') }}</span>
    </button>
    <ActionMenu v-if="!isSeat" v-slot="trigger" :groups="() => characterMenu(character)">
      <IconButton v-bind="trigger" :icon="Ellipsis" :label="t('app.more')" />
    </ActionMenu>
  </div>
  <p v-if="isDeleted" class="banner danger row">
    <span class="grow">{{ t('roster.isDeleted') }}</span>
    <button type="button" class="button" @click="restoreCharacter(id)">{{ t('roster.restore') }}</button>
  </p>
  <p v-else-if="isArchived && isSeat" class="chip accent">{{ t('building.waitsForKm') }}</p>
  <p v-else-if="isArchived && !isWaiting" class="banner row">
    <span class="grow">{{ t('roster.isArchived') }}</span>
    <button type="button" class="button" @click="archiveCharacter(character, false)">
      {{ t('roster.fromArchive') }}
    </button>
  </p>
</template>

<style scoped>
h1 {
  overflow-wrap: anywhere;
}

h1.playing {
  font-size: 2.3rem;
}

h1.long {
  font-size: 1.5rem;
  line-height: 1.05;
}

@media (width < 40rem) {
  .seat {
    gap: 0.25rem;
    font-size: 0.87rem;
    line-height: 1.15;
  }

  .seat > .grow {
    padding-left: 0.35rem;
  }

  .seat h1 {
    font-size: 1.3rem;
    line-height: 1.05;
  }

  .seat > .mode:not(.primary) {
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-size: 1.15rem;
  }

  .seat > .mode:not(.primary) > span {
    display: none;
  }
}
</style>
