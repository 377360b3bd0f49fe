<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { fullName } from '@shared/core/names'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import LoneAttack from '../../fight/blow/LoneAttack.vue'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useCheck } from '../../table/check'
import CheckPanel from '../../table/check/CheckPanel.vue'
import ShotPanel from '../../table/shot/ShotPanel.vue'
import { openExplanation } from '../../ui/explanation'
import IconButton from '../../ui/IconButton.vue'
import { joined } from '../../ui/joined'
import type { RollKind } from './rolls'

const { id, kind } = defineProps<{ id: string; kind: RollKind }>()
const emit = defineEmits<{ close: [] }>()

const check = useCheck()
const characters = useCharacters()
const isUndeleted = computed(() => characters.getUndeleted(id) !== undefined)
const title = computed(() => {
  if (kind === 'shot') return t('table.shot')
  if (kind === 'blow') return t('fight.attack')
  const { skill, attributes } = check.setup
  return skill ? fullName(skill) : joined(attributes.map((attribute) => ATTRIBUTE_NAMES[attribute]))
})

// At the table a new check goes to whoever is best at it; here it stays with this character.
watch(
  () => [check.setup, check.attempt?.roller.id],
  () => kind === 'check' && isUndeleted.value && check.attempt?.roller.id !== id && check.chooseTeam(id),
)

/** An open list or breakdown takes the key first. */
function closeOnEscape({ key, target }: KeyboardEvent): void {
  const isInOverlay = target instanceof Element && target.closest('[aria-expanded=true], .floating')
  if (key === 'Escape' && !openExplanation.value && !isInOverlay) emit('close')
}

const drawer = useTemplateRef('drawer')
const opener = document.activeElement
onMounted(() => {
  drawer.value?.focus()
  window.addEventListener('keydown', closeOnEscape, true)
})
onUnmounted(() => {
  window.removeEventListener('keydown', closeOnEscape, true)
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus()
})
</script>

<template>
  <section ref="drawer" class="drawer stack" tabindex="-1" :aria-label="t('play.rolling')">
    <div class="row">
      <h2 class="grow clip">{{ title }}</h2>
      <RouterLink class="link small" to="/table/log">{{ t('table.log') }}</RouterLink>
      <IconButton :icon="X" :label="t('app.close')" @click="emit('close')" />
    </div>
    <p v-if="!isUndeleted" class="banner">{{ t('roster.isDeleted') }}</p>
    <LoneAttack v-else-if="kind === 'blow'" :id="id" :key="id" />
    <component :is="kind === 'check' ? CheckPanel : ShotPanel" v-else solo />
  </section>
</template>

<style scoped>
.drawer {
  z-index: 5;
  left: auto;
  gap: 0.4rem;
  width: min(32rem, 100%);
  padding: 0.6rem 0.75rem;
  border: solid var(--edge);
  border-width: 1px 0 0 1px;
  border-top-left-radius: 8px;
  outline: none;
  background: var(--side);
  box-shadow: var(--shadow);
}

.drawer > * {
  flex: none;
}
</style>
