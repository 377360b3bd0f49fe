<script setup lang="ts">
// The present scene at the table: all that was prepared for it is one click away.
import { BookOpenText, Check, ChevronDown, Dices, Drama, Gem, Play, SkipForward, Swords } from '@lucide/vue'
import { computed, watch } from 'vue'
import { hasTreasure } from '@shared/game/money/treasure'
import { showDialog } from '../app/dialogs'
import { t } from '../locales/index'
import { treasureLabel } from '../money/treasure-label'
import { openSavedCheck } from '../table/check/actions'
import ActionMenu from '../ui/ActionMenu.vue'
import type { MenuItem } from '../ui/menu'
import { showScenes } from './actions'
import { checkLabel } from './check-labels'
import { useLoadedScene } from './loaded-scene'
import { endScene, playScene } from './playing'
import { encountersOf, loadEncountersOf, openEncounter, phaseLabel } from './scene-encounters'
import { handOutSceneTreasure } from './scene-treasure'
import { sceneName, useScenes } from './scenes'

const scenes = useScenes()
const scene = useLoadedScene(() => scenes.present?.id)
watch(
  () => scene.value?.encounters,
  () => scene.value && loadEncountersOf(scene.value),
  { immediate: true },
)
const encounters = computed(() => (scene.value ? encountersOf(scene.value) : []))
/** The first one, while none is played. */
const next = computed(() => scenes.all[scenes.numberOf(scenes.present?.id ?? '')])

const menu = (): MenuItem[][] => [
  [
    { label: t('scenes.openPage'), run: () => showScenes(scenes.present?.id) },
    ...(scenes.present ? [{ label: t('scenes.end'), run: endScene }] : []),
  ],
  scenes.all.map((listed, index) => ({
    label: `${index + 1}. ${sceneName(listed)}`,
    icon: listed.id === scenes.present?.id ? Check : undefined,
    run: () => playScene(listed),
  })),
]

const showText = (id: string): Promise<void> => showDialog(import('./SceneTextDialog.vue'), { id })
</script>

<template>
  <section v-if="scenes.all.length > 0" class="row wrap strip" :aria-label="t('scenes.strip')">
    <ActionMenu v-slot="trigger" :groups="menu">
      <button v-bind="trigger" type="button" class="row name">
        <Drama />
        {{ scenes.present ? sceneName(scenes.present) : t('scenes.nonePresent') }}
        <ChevronDown class="small" />
      </button>
    </ActionMenu>
    <template v-if="scene">
      <button type="button" class="button compact" @click="showText(scene.id)">
        <BookOpenText />
        {{ t('scenes.text') }}
      </button>
      <button
        v-for="check in scene.checks"
        :key="check.uid"
        type="button"
        class="button compact"
        :title="checkLabel(check.setup)"
        @click="openSavedCheck(check)"
      >
        <Dices />
        {{ check.name }}
      </button>
      <button
        v-for="encounter in encounters"
        :key="encounter.id"
        type="button"
        class="button compact"
        @click="openEncounter(encounter.id)"
      >
        <Swords />
        {{ encounter.name === sceneName(scene) ? t('fight.encounter') : encounter.name }}
        <span v-if="encounter.phase !== 'prepared'" class="muted">({{ phaseLabel(encounter) }})</span>
      </button>
      <button
        v-if="hasTreasure(scene.treasure)"
        type="button"
        class="button compact"
        :title="treasureLabel(scene.treasure)"
        @click="handOutSceneTreasure(scene)"
      >
        <Gem />
        {{ t('scenes.treasure') }}
      </button>
    </template>
    <button
      v-if="next"
      type="button"
      class="button compact quiet next"
      :title="sceneName(next)"
      @click="playScene(next)"
    >
      {{ scenes.present ? t('scenes.next') : t('scenes.playNamed', { name: sceneName(next) }) }}
      <component :is="scenes.present ? SkipForward : Play" />
    </button>
  </section>
</template>

<style scoped>
.row.strip {
  gap: 0.25rem 0.35rem;
  padding: 0.25rem 0.35rem 0.25rem 0.6rem;
  border-left: 3px solid var(--accent);
  border-radius: 4px;
  background: var(--accent-wash);
}

.name {
  gap: 0.35rem;
  margin-right: 0.4rem;
  font: 700 1.08rem/1.2 var(--serif);
  overflow-wrap: anywhere;
}

.name:hover,
svg {
  color: var(--accent);
}

.button {
  max-width: 100%;
  white-space: normal;
  overflow-wrap: anywhere;
}

.next {
  margin-left: auto;
  color: var(--accent);
}
</style>
