<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { afterDangerOverruled, dangerOf, type Danger } from '@shared/game/health/danger'
import { needsStabilising } from '@shared/game/health/tending'
import type { Sheet } from '@shared/game/sheet'
import { vitalCheckDue } from '@shared/game/table/situations'
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import type { CharacterRecipe } from '../../roster/characters'
import { useCheck } from '../../table/check'
import { changeOfWounds } from './wounding'

const { sheet } = defineProps<{ sheet: Sheet; withoutCheck?: boolean }>()
/** `check` comes once the check that is due has been set up. */
const emit = defineEmits<{ change: [change: CharacterRecipe]; check: [] }>()

const OVERRULE_LABELS = {
  dead: 'table.lives',
  dying: 'table.dies',
  fainted: 'table.wakes',
  mayFaint: 'table.faints',
} as const

const danger = computed(() => dangerOf(sheet))
const isStable = computed(() => danger.value === 'dying' && !needsStabilising(sheet))
const due = computed(() => vitalCheckDue(sheet))

const overrule = (shown: Danger): void =>
  emit(
    'change',
    changeOfWounds(sheet, (context) => afterDangerOverruled(context, shown)),
  )

function setUpCheck(): void {
  const check = useCheck()
  if (due.value) check.start(due.value)
  check.chooseTeam(sheet.character.id)
  emit('check')
}
</script>

<template>
  <p v-if="danger" class="banner danger row wrap">
    <span class="grow">{{ t(isStable ? 'fight.stabilised' : `table.${danger}`) }}</span>
    <button v-if="due && !isStable && !withoutCheck" type="button" class="button" @click="setUpCheck">
      <Dices />
      {{ t('table.check') }}
    </button>
    <button v-if="danger !== 'unconscious' && !isSeat" type="button" class="button" @click="overrule(danger)">
      {{ t(OVERRULE_LABELS[danger]) }}
    </button>
  </p>
</template>

<style scoped>
.grow {
  min-width: 12rem;
}
</style>
