<script setup lang="ts">
// Shown while there is VÉ to regain, and to a player only outside a fight.
import type { Wounds } from '@shared/game/character/schema'
import { afterRest, fatigueOf } from '@shared/game/health/rest'
import { view } from '../../device/view'
import { t } from '../../locales/index'
import type { CharacterRecipe } from '../../roster/characters'

defineProps<{ wounds: Wounds }>()
const emit = defineEmits<{ change: [change: CharacterRecipe] }>()

const rest = (): void => emit('change', (draft) => (draft.wounds = afterRest(draft.wounds)))
</script>

<template>
  <button v-if="fatigueOf(wounds) > 0 && !view.turn" type="button" class="button" @click="rest">
    {{ t('table.rest') }}
  </button>
</template>
