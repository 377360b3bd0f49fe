<script setup lang="ts">
import { Drama, Plus } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { describeFailure } from '@shared/wording/refusals'
import { idInCampaign } from '@shared/api/keys'
import { useDocuments } from '../app/documents'
import { useSession } from '../app/session'
import UndoButtons from '../app/UndoButtons.vue'
import { language, t } from '../locales/index'
import { showScenes } from './actions'
import { createScene } from './editing'
import { useLoadedScene } from './loaded-scene'
import SceneList from './SceneList.vue'
import ScenePage from './ScenePage.vue'
import { useScenes } from './scenes'

const { id } = defineProps<{ id?: string }>()
const session = useSession()
const scenes = useScenes()
const page = useTemplateRef('page')

const openId = computed(() => (scenes.all.find((scene) => scene.id === id) ?? scenes.present ?? scenes.all[0])?.id)
const scene = useLoadedScene(() => openId.value)
const failure = computed(() => useDocuments().damaged.get(idInCampaign(session.campaignId, openId.value ?? '')))
const isEditing = shallowRef(false)

async function add(): Promise<void> {
  await showScenes(await createScene())
  isEditing.value = true
  await nextTick()
  page.value?.focusName()
}
</script>

<template>
  <div class="page stack scenes-view">
    <div class="row">
      <h1 class="grow">{{ t('scenes.title') }}</h1>
      <UndoButtons spelled :scope="{ campaignId: session.campaignId, screen: 'scenes' }" />
      <button v-if="openId" type="button" class="button" @click="add">
        <Plus />
        {{ t('scenes.new') }}
      </button>
    </div>
    <div v-if="openId" class="book">
      <SceneList :open-id="openId" />
      <ScenePage v-if="scene" ref="page" :key="scene.id" v-model:is-editing="isEditing" :scene="scene" />
      <p v-else-if="failure" class="banner danger" role="alert">{{ describeFailure(failure, language) }}</p>
    </div>
    <div v-else-if="scenes.isRead" class="stack empty">
      <Drama class="mark" />
      <h2>{{ t('scenes.emptyTitle') }}</h2>
      <p class="muted">{{ t('scenes.empty') }}</p>
      <button type="button" class="button primary" @click="add">
        <Plus />
        {{ t('scenes.new') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.scenes-view {
  gap: 0.55rem;
  padding: 0.5rem 0.75rem 0.75rem;
}

.scenes-view > .book {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(13rem, 20%, 20rem) minmax(0, 1fr);
  gap: 0.75rem;
  min-height: 0;
}

.banner {
  align-self: start;
}

.empty {
  align-items: center;
  max-width: 30rem;
  margin: 16vh auto 0;
  text-align: center;
}

.mark {
  color: var(--accent);
  font-size: 3rem;
  stroke-width: 1.25;
}
</style>
