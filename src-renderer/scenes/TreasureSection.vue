<script setup lang="ts">
import { Gem } from '@lucide/vue'
import { hasTreasure, noTreasure } from '@shared/game/money/treasure'
import type { Scene } from '@shared/game/scenes/schema'
import { t } from '../locales/index'
import { treasureLabel } from '../money/treasure-label'
import TreasureEditor from '../money/TreasureEditor.vue'
import PlaySection from '../sheet/play/PlaySection.vue'
import { editScene } from './editing'
import { handOutSceneTreasure } from './scene-treasure'

defineProps<{ scene: Scene; isEditing?: boolean }>()
</script>

<template>
  <PlaySection v-if="isEditing" :title="t('scenes.treasure')">
    <TreasureEditor
      :model-value="scene.treasure ?? noTreasure()"
      @update:model-value="editScene(scene.id, t('scenes.treasure'), (draft) => (draft.treasure = $event))"
    />
  </PlaySection>
  <PlaySection v-else-if="hasTreasure(scene.treasure)" :title="t('scenes.treasure')">
    <button type="button" class="entry" @click="handOutSceneTreasure(scene)">
      <Gem />
      <span class="grow">
        <b>{{ t('scenes.handOut') }}</b>
        <span class="small muted">{{ treasureLabel(scene.treasure) }}</span>
      </span>
    </button>
  </PlaySection>
</template>
