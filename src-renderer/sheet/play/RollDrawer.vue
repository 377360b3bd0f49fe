<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, defineAsyncComponent, onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { fullName } from '@shared/core/names'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { isSeat } from '../../app/bridge'
import { isInLoadedFight } from '../../fight/is-fighting'
import OnOwnTurn from '../../fight/OnOwnTurn.vue'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useCheck } from '../../table/check'
import CheckPanel from '../../table/check/CheckPanel.vue'
import ShotPanel from '../../table/shot/ShotPanel.vue'
import { openExplanation } from '../../ui/explanation'
import IconButton from '../../ui/IconButton.vue'
import { joined } from '../../ui/joined'
import BlowRoll from './BlowRoll.vue'
import type { RollKind } from './rolls'

const LoneAttack = defineAsyncComponent(() => import('../../fight/blow/LoneAttack.vue'))

const { id, kind } = defineProps<{ id: string; kind: RollKind }>()
const emit = defineEmits<{ close: [] }>()

const check = useCheck()
const characters = useCharacters()
const isUndeleted = computed(() => characters.getUndeleted(id) !== undefined)
const title = computed(() => {
  if (kind === 'shot') return t('table.shot')
  if (kind === 'blow') return t('fight.attack')
  const { skill, attributes, poison } = check.setup
  if (poison) return t('poison.resistance')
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
      <RouterLink v-if="!isSeat" class="link small" to="/table/log">{{ t('table.log') }}</RouterLink>
      <IconButton data-local :icon="X" :label="t('app.close')" @click="emit('close')" />
    </div>
    <p v-if="!isUndeleted" class="banner">{{ t('roster.isDeleted') }}</p>
    <OnOwnTurn v-else-if="kind !== 'check' && isSeat && isInLoadedFight(id)" />
    <BlowRoll v-else-if="kind === 'blow' && isSeat" :id="id" />
    <LoneAttack v-else-if="kind === 'blow'" :id="id" :key="id" />
    <component :is="kind === 'check' ? CheckPanel : ShotPanel" v-else solo />
  </section>
</template>

<style scoped>
.drawer {
  left: auto;
  gap: 0.4rem;
  width: var(--drawer);
  padding: 0.5rem 0.4rem;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  border-top-left-radius: 8px;
  outline: none;
  background: var(--side);
}

.drawer > .row {
  padding-left: 0.4rem;
}

/* The sheet makes room for the panel, and lays itself out in what is left. */
:global(.pane:has(> .drawer)) {
  --drawer: clamp(21rem, 26%, 28rem);
}

:global(.pane:has(> .drawer) > .page) {
  right: var(--drawer);
  container: play / inline-size;
}

@media (width >= 34rem) {
  :global(.pane:has(> .drawer) > .page) {
    padding-inline: 0.75rem;
  }
}

@media (width < 45rem) {
  .drawer {
    inset: 40% 0 0;
    width: auto;
  }

  :global(.pane:has(> .drawer) > .page) {
    right: 0;
    height: 40%;
  }
}

@media (width < 34rem) {
  .drawer {
    inset: 0;
    border: 0;
    border-radius: 0;
  }

  .drawer > .row {
    position: sticky;
    top: -0.5rem;
    z-index: 1;
    background: var(--side);
  }

  :global(.pane:has(> .drawer) > .page) {
    height: auto;
    visibility: hidden;
  }
}

.drawer > * {
  flex: none;
}
</style>
