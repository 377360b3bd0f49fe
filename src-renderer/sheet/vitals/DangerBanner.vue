<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { afterFailedVitalCheck } from '@shared/game/health/wounds'
import type { Sheet } from '@shared/game/sheet'
import { STAYING_ALIVE, stayingConscious } from '@shared/game/table/situations'
import { t } from '../../locales/index'
import type { Change } from '../../roster/characters'
import { useCheck } from '../../table/check'
import { changeOfWounds } from './wounding'

const { sheet } = defineProps<{ sheet: Sheet }>()
/** `check` comes once the check that is due has been set up. */
const emit = defineEmits<{ change: [change: Change]; check: [] }>()

const wounds = computed(() => sheet.character.wounds)
const danger = computed(() => {
  const { condition, state } = sheet.life
  if (condition === 'dead') return { text: t('table.dead'), turn: t('table.lives') }
  if (condition === 'dying') return { text: t('table.dying'), setup: STAYING_ALIVE, turn: t('table.dies') }
  if (wounds.value.state) return { text: t('table.fainted'), turn: t('table.wakes') }
  if (condition === 'unconscious') return { text: t('table.unconscious') }
  return state === 4
    ? { text: t('table.mayFaint'), setup: stayingConscious(sheet.rules), turn: t('table.faints') }
    : undefined
})

/** The KM's word, without a roll. */
function turn(): void {
  const isUndone = wounds.value.state && sheet.life.condition !== 'dying'
  emit('change', isUndone ? (draft) => delete draft.wounds.state : changeOfWounds(sheet, afterFailedVitalCheck))
}

function setUpCheck(): void {
  const check = useCheck()
  if (danger.value?.setup) check.start(danger.value.setup)
  check.chooseTeam(sheet.character.id)
  emit('check')
}
</script>

<template>
  <p v-if="danger" class="banner danger row wrap">
    <span class="grow">{{ danger.text }}</span>
    <button v-if="danger.setup" type="button" class="button" @click="setUpCheck">
      <Dices />
      {{ t('table.check') }}
    </button>
    <button v-if="danger.turn" type="button" class="button" @click="turn">{{ danger.turn }}</button>
  </p>
</template>

<style scoped>
.grow {
  min-width: 12rem;
}
</style>
