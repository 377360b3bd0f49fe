<script setup lang="ts">
// Shown only while the roll can be rerolled.
import { Diamond } from '@lucide/vue'
import { computed, defineAsyncComponent, inject, ref } from 'vue'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { IN_DIALOG } from '../ui/in-dialog'
import { showSzilank } from './actions'
import { maySpend } from './spending'

const SzilankDialog = defineAsyncComponent(() => import('./SzilankDialog.vue'))

/** `bare` shows only the icon. */
const { characterId } = defineProps<{ characterId?: string; bare?: boolean }>()
const isOffered = computed(() => {
  const character = useCharacters().getUndeleted(characterId)
  return character !== undefined && maySpend(character, 'reroll')
})

/** From a dialog it opens on top, so that the results under it are still there afterwards. */
const isInDialog = inject(IN_DIALOG, false)
const isOnTop = ref(false)
const open = (): unknown => (isInDialog ? (isOnTop.value = true) : showSzilank(characterId, 'reroll'))
</script>

<template>
  <button v-if="isOffered" type="button" class="button compact" :title="t('szilank.rerollButton')" @click="open">
    <Diamond />
    <span :class="{ 'visually-hidden': bare }">{{ t('szilank.rerollButton') }}</span>
  </button>
  <SzilankDialog v-if="isOnTop" :character-id="characterId" use="reroll" @close="isOnTop = false" />
</template>
