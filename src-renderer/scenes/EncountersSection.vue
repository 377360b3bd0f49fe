<script setup lang="ts">
import { Plus, Swords, X } from '@lucide/vue'
import { computed, watch } from 'vue'
import type { ListedEncounter } from '@shared/api'
import type { Scene } from '@shared/game/scenes/schema'
import { useEncounters } from '../fight/encounters'
import { t } from '../locales/index'
import PlaySection from '../sheet/play/PlaySection.vue'
import IconButton from '../ui/IconButton.vue'
import type { PickerOption } from '../ui/options'
import TypeAhead from '../ui/TypeAhead.vue'
import { editScene } from './editing'
import { addEncounter, encountersOf, loadEncountersOf, openEncounter, phaseLabel } from './scene-encounters'

const { scene } = defineProps<{ scene: Scene; isEditing?: boolean }>()
const encounters = useEncounters()

watch(
  () => scene.encounters,
  () => loadEncountersOf(scene),
  { immediate: true },
)
const own = computed(() => encountersOf(scene))
const others = computed((): PickerOption<ListedEncounter>[] =>
  encounters.listed
    .filter(({ id }) => !scene.encounters.includes(id))
    .map((encounter) => ({ value: encounter, label: encounter.name, tag: phaseLabel(encounter) }))
    .reverse(),
)

const link = ({ id, name }: ListedEncounter): Promise<void> =>
  editScene(scene.id, name, (draft) => draft.encounters.push(id))

const unlink = ({ id, name }: ListedEncounter): Promise<void> =>
  editScene(
    scene.id,
    t('actions.remove', { name }),
    (draft) => (draft.encounters = draft.encounters.filter((other) => other !== id)),
  )
</script>

<template>
  <PlaySection v-if="isEditing || own.length > 0" :title="t('scenes.encounters')">
    <ul v-if="own.length > 0">
      <li v-for="encounter in own" :key="encounter.id" class="row">
        <button type="button" class="entry" @click="openEncounter(encounter.id)">
          <Swords />
          <span class="grow">
            <b>{{ encounter.name }}</b>
            <span class="small muted">{{ phaseLabel(encounter) }}</span>
          </span>
        </button>
        <IconButton
          v-if="isEditing"
          :icon="X"
          :label="t('scenes.unlink', { name: encounter.name })"
          @click="unlink(encounter)"
        />
      </li>
    </ul>
    <template v-if="isEditing">
      <button type="button" class="button" @click="addEncounter(scene)">
        <Plus />
        {{ t('scenes.newEncounter') }}
      </button>
      <TypeAhead v-if="others.length > 0" :label="t('scenes.linkEncounter')" :options="() => others" @pick="link" />
    </template>
  </PlaySection>
</template>
