<script setup lang="ts">
// What the empty Fight page offers: the scenes' encounters, or a fight with a scene's cast.
import { Plus, Swords } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { ListedScene } from '@shared/api/scenes'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import PlaySection from '../sheet/play/PlaySection.vue'
import { castOf } from './cast'
import { addEncounter, encountersOf, openEncounter } from './scene-encounters'
import { sceneName, useScenes } from './scenes'

const MOST_SCENES = 6
const MOST_NAMED = 6

const scenes = useScenes()

/** From the present scene on, and then those before it. */
const offers = computed(() => {
  const start = Math.max(0, scenes.numberOf(scenes.present?.id ?? '') - 1)
  return [...scenes.all.slice(start), ...scenes.all.slice(0, start)]
    .map((scene) => ({ scene, encounters: encountersOf(scene).filter(({ phase }) => phase !== 'ended') }))
    .filter(({ scene, encounters }) => encounters.length > 0 || castOf(scene).length > 0)
    .slice(0, MOST_SCENES)
})

function castLabel(scene: ListedScene): string {
  const names = castOf(scene).map(displayName)
  const more = names.length - MOST_NAMED
  return [...names.slice(0, MOST_NAMED), ...(more > 0 ? [`+${more}`] : [])].join(', ')
}

const fightTheCast = async (scene: ListedScene): Promise<unknown> => openEncounter(await addEncounter(scene))
</script>

<template>
  <PlaySection v-if="scenes.isRead" :title="t('scenes.fromScenes')">
    <template #aside>
      <RouterLink class="link" to="/scenes">{{ t('scenes.all') }}</RouterLink>
    </template>
    <ul v-if="offers.length > 0" class="offers">
      <li v-for="{ scene, encounters } in offers" :key="scene.id" class="card stack tight">
        <p class="row caption">
          {{ t('scenes.numbered', { number: scenes.numberOf(scene.id) }) }}
          <span v-if="scene.id === scenes.present?.id" class="chip accent">{{ t('scenes.present') }}</span>
        </p>
        <h3>{{ sceneName(scene) }}</h3>
        <p class="grow small muted">{{ castLabel(scene) }}</p>
        <button
          v-for="encounter in encounters"
          :key="encounter.id"
          type="button"
          class="button"
          @click="openEncounter(encounter.id)"
        >
          <Swords />
          {{ encounter.name === sceneName(scene) ? t('scenes.openEncounter') : encounter.name }}
        </button>
        <button v-if="encounters.length === 0" type="button" class="button" @click="fightTheCast(scene)">
          <Plus />
          {{ t('scenes.newEncounter') }}
        </button>
      </li>
    </ul>
    <p v-else class="muted">{{ t('scenes.noEncounters') }}</p>
  </PlaySection>
</template>

<style scoped>
.offers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: 0.75rem;
}

.button {
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
