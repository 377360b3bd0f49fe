<script setup lang="ts">
// What waits in the builder. A seat has it on the page, since a phone's header has no room.
import { ChevronsUp, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { kpToSpend } from '@shared/game/generator/unspent'
import { openProblems } from '@shared/game/problems/problems'
import { t } from '../../locales/index'
import { builderPath } from '../mode'
import { useSheet } from '../open-sheet'

const { character, sheet, jumpToProblem } = useSheet()
const problems = computed(() => openProblems(sheet.value.problems))
const kp = computed(() => kpToSpend(sheet.value))
</script>

<template>
  <div v-if="kp > 0 || problems[0]" class="row wrap">
    <RouterLink v-if="kp > 0" class="button primary" :to="builderPath(character.id, 'skills')">
      <ChevronsUp />
      {{ t('play.kpToSpend', { kp }) }}
    </RouterLink>
    <button v-if="problems[0]" type="button" class="button danger" @click="jumpToProblem(problems[0])">
      <TriangleAlert />
      {{ t('play.problems', { count: problems.length }) }}
    </button>
  </div>
</template>

<style scoped>
.button {
  flex: auto;
}
</style>
