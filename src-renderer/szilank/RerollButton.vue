<script setup lang="ts">
// Shown only while the roll can be rerolled.
import { Diamond } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { showSzilank } from './actions'
import { maySpend } from './spending'

const { characterId } = defineProps<{ characterId?: string }>()
const isOffered = computed(() => {
  const character = useCharacters().getUndeleted(characterId)
  return character !== undefined && maySpend(character, 'reroll')
})
</script>

<template>
  <button v-if="isOffered" type="button" class="button compact" @click="showSzilank(characterId, 'reroll')">
    <Diamond />
    {{ t('szilank.rerollButton') }}
  </button>
</template>
