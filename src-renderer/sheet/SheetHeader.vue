<script setup lang="ts">
import { ChevronsUp, Dices, Ellipsis, PencilRuler, Printer, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { kpToSpend } from '@shared/game/generator/unspent'
import { openProblems } from '@shared/game/problems/problems'
import { SCALES } from '@shared/game/scales'
import UndoButtons from '../app/UndoButtons.vue'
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

const { playing } = defineProps<{ playing?: boolean }>()
const { character, sheet, jumpToProblem } = useSheet()
const problems = computed(() => (playing ? openProblems(sheet.value.problems) : []))
const kp = computed(() => (playing ? kpToSpend(sheet.value) : 0))
const characters = useCharacters()
const id = computed(() => character.value.id)
const name = computed(() => displayName(character.value))
const isArchived = computed(() => character.value.archived)
const isDeleted = computed(() => characters.loaded.get(id.value)?.deleted)
</script>

<template>
  <div class="row">
    <PortraitButton v-if="playing" />
    <PortraitMark v-else :name="name" :picture="character.portrait" size="3.2rem" />
    <div class="grow">
      <h1 class="clip" :class="{ playing }">{{ name }}</h1>
      <p class="muted clip">{{ subtitleOf(character) }}</p>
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
      v-else-if="!character.creature"
      type="button"
      class="button"
      :disabled="character.level >= SCALES.level.max"
      @click="levelUp(character)"
    >
      <ChevronsUp />
      {{ t('sheet.levelUp') }}
    </button>
    <IconButton :icon="Printer" :label="t('print.print')" @click="printCharacter(character)" />
    <button
      v-if="!character.creature"
      type="button"
      class="button mode"
      :class="{ primary: !playing }"
      aria-keyshortcuts="Control+B"
      :title="t('play.withKey', { action: t(playing ? 'play.build' : 'play.title') })"
      @click="switchMode"
    >
      <component :is="playing ? PencilRuler : Dices" />
      {{ t(playing ? 'play.build' : 'play.title') }}
    </button>
    <ActionMenu v-slot="trigger" :groups="() => characterMenu(character)">
      <IconButton v-bind="trigger" :icon="Ellipsis" :label="t('app.more')" />
    </ActionMenu>
  </div>
  <p v-if="isDeleted" class="banner danger row">
    <span class="grow">{{ t('roster.isDeleted') }}</span>
    <button type="button" class="button" @click="restoreCharacter(id)">{{ t('roster.restore') }}</button>
  </p>
  <p v-else-if="isArchived" class="banner row">
    <span class="grow">{{ t('roster.isArchived') }}</span>
    <button type="button" class="button" @click="archiveCharacter(character, false)">
      {{ t('roster.fromArchive') }}
    </button>
  </p>
</template>

<style scoped>
h1.playing {
  font-size: 2.3rem;
}
</style>
