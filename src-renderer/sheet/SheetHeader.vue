<script setup lang="ts">
import { ChevronsUp, Ellipsis, Printer, Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import { displayName, restoreCharacter } from '../roster/character-actions'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'
import ActionMenu from '../ui/ActionMenu.vue'
import IconButton from '../ui/IconButton.vue'
import { steady } from '../ui/steady'
import { characterMenu, levelUp, printCharacter } from './actions'
import { subtitleOf } from './labels'
import { useSheet } from './open-sheet'

const { character } = useSheet()
const characters = useCharacters()
const roster = useRoster()
const id = computed(() => character.value.id)
const shown = steady(() => ({
  name: displayName(character.value),
  subtitle: subtitleOf(character.value),
  portrait: character.value.portrait,
  isAtTop: character.value.level >= SCALES.level.max,
}))
const steps = computed(() => characters.steps.get(id.value))
const isDeleted = computed(() => roster.entries.some((entry) => entry.deleted && entry.id === id.value))
</script>

<template>
  <div class="row">
    <img v-if="shown.portrait" :src="shown.portrait" alt="" />
    <div class="grow">
      <h1 class="clip">{{ shown.name }}</h1>
      <p class="muted clip">{{ shown.subtitle }}</p>
    </div>
    <IconButton :icon="Undo2" :label="t('app.undo')" :disabled="!steps?.canUndo" @click="characters.step(id, 'undo')" />
    <IconButton :icon="Redo2" :label="t('app.redo')" :disabled="!steps?.canRedo" @click="characters.step(id, 'redo')" />
    <button type="button" class="button" :disabled="shown.isAtTop" @click="levelUp(character)">
      <ChevronsUp />
      {{ t('sheet.levelUp') }}
    </button>
    <button type="button" class="button" @click="printCharacter(character)">
      <Printer />
      {{ t('print.print') }}
    </button>
    <ActionMenu v-slot="trigger" :groups="() => characterMenu(character)">
      <IconButton v-bind="trigger" :icon="Ellipsis" :label="t('app.more')" />
    </ActionMenu>
  </div>
  <p v-if="isDeleted" class="banner danger row">
    <span class="grow">{{ t('roster.isDeleted') }}</span>
    <button type="button" class="button" @click="restoreCharacter(id)">{{ t('roster.restore') }}</button>
  </p>
</template>

<style scoped>
img {
  width: 3.2rem;
  height: 3.2rem;
  border-radius: 50%;
  object-fit: cover;
  object-position: top;
}
</style>
