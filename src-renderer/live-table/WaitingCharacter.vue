<script setup lang="ts">
// A player's new character, as it stands, until the KM has answered.
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { ListedSeat } from '@shared/api/live-table'
import { openProblems } from '@shared/game/problems/problems'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { builderPath } from '../sheet/mode'
import { acceptCharacter, turnCharacterDown } from './new-characters'

const { seat } = defineProps<{ seat: ListedSeat }>()
const characters = useCharacters()
void characters.load([seat.characterId])

/** None while the KM looks at another campaign, whose rules would misjudge it. */
const state = computed(() => {
  const character = characters.getUndeleted(seat.characterId)
  const sheet = character && characters.sheetOf(character)
  return sheet && { kp: sheet.budgets.kp.left, problems: openProblems(sheet.problems).length }
})
</script>

<template>
  <div class="banner row wrap" role="group" :aria-label="seat.name">
    <span class="grow" role="status">{{ t('building.waiting', { name: seat.name }) }}</span>
    <template v-if="state">
      <span class="muted">{{ t('building.kpLeft', { kp: state.kp }) }}</span>
      <b v-if="state.problems > 0" class="danger">{{ t('play.problems', { count: state.problems }) }}</b>
    </template>
    <RouterLink class="button" :to="builderPath(seat.characterId)">{{ t('building.review') }}</RouterLink>
    <button type="button" class="button" @click="turnCharacterDown(seat.characterId)">
      {{ t('building.turnDown') }}
    </button>
    <button type="button" class="button primary" @click="acceptCharacter(seat.characterId, seat.name)">
      {{ t('live.accept') }}
    </button>
  </div>
</template>
