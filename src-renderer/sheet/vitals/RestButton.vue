<script setup lang="ts">
import type { Wounds } from '@shared/game/character/schema'
import { afterRest, fatigueOf } from '@shared/game/health/rest'
import { t } from '../../locales/index'
import type { CharacterRecipe } from '../../roster/characters'

defineProps<{ wounds: Wounds }>()
const emit = defineEmits<{ change: [change: CharacterRecipe] }>()

const rest = (): void => emit('change', (draft) => (draft.wounds = afterRest(draft.wounds)))
</script>

<template>
  <button type="button" class="button" :disabled="fatigueOf(wounds) === 0" @click="rest">{{ t('table.rest') }}</button>
</template>
