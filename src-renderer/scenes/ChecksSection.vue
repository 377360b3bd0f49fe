<script setup lang="ts">
import { Dices, Pencil, Plus, X } from '@lucide/vue'
import type { Scene, SceneCheck } from '@shared/game/scenes/schema'
import { showDialog } from '../app/dialogs'
import { t } from '../locales/index'
import PlaySection from '../sheet/play/PlaySection.vue'
import { openSavedCheck } from '../table/check/actions'
import IconButton from '../ui/IconButton.vue'
import { joined } from '../ui/joined'
import { checkLabel } from './check-labels'
import { editScene } from './editing'

const { scene } = defineProps<{ scene: Scene; isEditing?: boolean }>()

const editCheck = (check?: SceneCheck): Promise<void> =>
  showDialog(import('./SceneCheckDialog.vue'), { sceneId: scene.id, check })

const remove = ({ uid, name }: SceneCheck): Promise<void> =>
  editScene(
    scene.id,
    t('actions.remove', { name }),
    (draft) => (draft.checks = draft.checks.filter((other) => other.uid !== uid)),
  )
</script>

<template>
  <PlaySection v-if="isEditing || scene.checks.length > 0" :title="t('scenes.checks')">
    <ul v-if="scene.checks.length > 0">
      <li v-for="check in scene.checks" :key="check.uid" class="row">
        <button type="button" class="entry" @click="isEditing ? editCheck(check) : openSavedCheck(check)">
          <component :is="isEditing ? Pencil : Dices" />
          <span class="grow">
            <b>{{ check.name }}</b>
            <span class="small muted">
              {{ joined([checkLabel(check.setup, check.name), check.secret && t('check.secret')], ' · ') }}
            </span>
          </span>
        </button>
        <IconButton v-if="isEditing" :icon="X" :label="t('app.remove', { name: check.name })" @click="remove(check)" />
      </li>
    </ul>
    <button v-if="isEditing" type="button" class="button" @click="editCheck()">
      <Plus />
      {{ t('scenes.newCheck') }}
    </button>
  </PlaySection>
</template>
