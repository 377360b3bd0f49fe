<script setup lang="ts">
import { ChevronsUp, Ellipsis, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { SCALES } from '@shared/game/scales'
import UndoButtons from '../app/UndoButtons.vue'
import { t } from '../locales/index'
import { archiveCharacter, restoreCharacter } from '../roster/character-actions'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import ActionMenu from '../ui/ActionMenu.vue'
import IconButton from '../ui/IconButton.vue'
import { steady } from '../ui/steady'
import { characterMenu, levelUp, printCharacter } from './actions'
import { subtitleOf } from './labels'
import { useSheet } from './open-sheet'

const { character } = useSheet()
const characters = useCharacters()
const id = computed(() => character.value.id)
const shown = steady(() => ({
  name: displayName(character.value),
  subtitle: subtitleOf(character.value),
  portrait: character.value.portrait,
  isCreature: character.value.creature !== undefined,
  isAtTop: character.value.level >= SCALES.level.max,
}))
const scope = steady(() => ({ characterId: id.value }))
const isArchived = computed(() => character.value.archived)
const isDeleted = computed(() => characters.loaded.get(id.value)?.deleted)
</script>

<template>
  <div class="row">
    <img v-if="shown.portrait" :src="shown.portrait" alt="" />
    <div class="grow">
      <h1 class="clip">{{ shown.name }}</h1>
      <p class="muted clip">{{ shown.subtitle }}</p>
    </div>
    <UndoButtons :scope="scope" />
    <button v-if="!shown.isCreature" type="button" class="button" :disabled="shown.isAtTop" @click="levelUp(character)">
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
  <p v-else-if="isArchived" class="banner row">
    <span class="grow">{{ t('roster.isArchived') }}</span>
    <button type="button" class="button" @click="archiveCharacter(character, false)">
      {{ t('roster.fromArchive') }}
    </button>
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
