<script setup lang="ts">
// What the KM reads out, what he keeps to himself, and the pictures.
import { ImagePlus } from '@lucide/vue'
import { computed } from 'vue'
import type { Scene } from '@shared/game/scenes/schema'
import { t } from '../locales/index'
import PlaySection from '../sheet/play/PlaySection.vue'
import TextField from '../ui/TextField.vue'
import { editScene, setTextShown } from './editing'
import { chooseScenePicture } from './scene-pictures'
import ScenePicture from './ScenePicture.vue'
import { useScenes } from './scenes'
import ShowSwitch from './ShowSwitch.vue'

const { scene } = defineProps<{ scene: Scene; isEditing?: boolean }>()
defineEmits<{ edit: [] }>()

const paragraphs = computed(() => scene.text.split('\n').filter((line) => line.trim()))
const scenes = useScenes()
const whoSees = computed(() => {
  if (!scene.shown) return t('scenes.textSecret')
  return t(scenes.present?.id === scene.id ? 'scenes.textShown' : 'scenes.textShownLater')
})
</script>

<template>
  <div class="stack story">
    <div class="stack tight">
      <TextField
        v-if="isEditing"
        multiline
        class="typed"
        :model-value="scene.text"
        :label="t('scenes.readAloud')"
        :placeholder="t('scenes.textExample')"
        @update:model-value="editScene(scene.id, t('scenes.text'), (draft) => (draft.text = $event))"
      />
      <div v-else-if="paragraphs.length > 0" class="read-aloud">
        <p v-for="(paragraph, index) in paragraphs" :key="index" v-text="paragraph" />
      </div>
      <p v-else class="muted">
        {{ t('scenes.noText') }}
        <button type="button" class="link" @click="$emit('edit')">{{ t('scenes.write') }}</button>
      </p>
      <div v-if="isEditing || paragraphs.length > 0 || scene.shown" class="row wrap">
        <ShowSwitch
          :model-value="scene.shown === true"
          :name="t('scenes.text')"
          @update:model-value="setTextShown(scene.id, $event)"
        />
        <span class="small muted">{{ whoSees }}</span>
      </div>
    </div>
    <TextField
      v-if="isEditing"
      multiline
      :model-value="scene.kmNotes"
      :label="t('scenes.notes')"
      :placeholder="t('scenes.notesExample')"
      @update:model-value="editScene(scene.id, t('scenes.notes'), (draft) => (draft.kmNotes = $event))"
    />
    <PlaySection v-else-if="scene.kmNotes.trim()" :title="t('scenes.notes')">
      <p class="notes" v-text="scene.kmNotes" />
    </PlaySection>
    <div v-if="isEditing || scene.pictures.length > 0" class="pictures" data-takes-pictures>
      <ScenePicture
        v-for="(picture, index) in scene.pictures"
        :key="picture.uid"
        :scene-id="scene.id"
        :picture="picture"
        :number="index + 1"
        :is-editing="isEditing"
      />
      <button v-if="isEditing" type="button" class="add muted" @click="chooseScenePicture(scene.id)">
        <ImagePlus />
        <b>{{ t('scenes.addPicture') }}</b>
        <span class="small">{{ t('scenes.pictureHint') }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.story {
  gap: 1rem;
}

.read-aloud,
.typed :deep(textarea) {
  font: 500 1.15rem/1.45 var(--serif);
}

.typed :deep(textarea) {
  min-height: 9rem;
}

.read-aloud {
  display: flow-root;
  padding: 0.8rem 1.1rem;
  border-inline: 3px solid var(--edge);
  background: var(--sunken);
  overflow-wrap: anywhere;
}

.read-aloud p + p {
  margin-top: 0.5em;
}

.read-aloud p:first-child::first-letter {
  margin-right: 0.35rem;
  color: var(--accent);
  font-weight: 700;
  initial-letter: 2;
}

.notes {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

.pictures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
  align-items: start;
  gap: 0.75rem 1rem;
}

.add {
  display: grid;
  place-content: center;
  justify-items: center;
  min-height: 7rem;
  padding: 0.75rem;
  border: 1px dashed var(--edge);
  border-radius: 6px;
  text-align: center;
}

.add:hover {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.add svg {
  font-size: 1.5rem;
}
</style>
