<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { RosterEntry } from '@shared/api'
import { splitNumber } from '@shared/core/numbering'
import type { Scene } from '@shared/game/scenes/schema'
import { showDialog } from '../app/dialogs'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import { originLabel } from '../roster/origin-label'
import { useRoster } from '../roster/roster'
import RosterPortrait from '../roster/RosterPortrait.vue'
import PlaySection from '../sheet/play/PlaySection.vue'
import IconButton from '../ui/IconButton.vue'
import type { PickerOption } from '../ui/options'
import TypeAhead from '../ui/TypeAhead.vue'
import { castOf } from './cast'
import { addToCast, removeFromCast } from './editing'

const { scene } = defineProps<{ scene: Scene; isEditing?: boolean }>()
const roster = useRoster()
const cast = computed(() => castOf(scene))

/** Numbered NJKs of one name are also offered all at once. */
function options(): PickerOption<RosterEntry[]>[] {
  const packs = new Map<string, RosterEntry[]>()
  for (const entry of roster.active.filter(({ id, kind }) => kind === 'njk' && !scene.cast.includes(id))) {
    const { stem } = splitNumber(entry.name)
    packs.set(stem, [...(packs.get(stem) ?? []), entry])
  }
  return [...packs].flatMap(([stem, pack]) => [
    ...(pack.length > 1 ? [{ value: pack, label: stem, tag: t('scenes.allOf', { count: pack.length }) }] : []),
    ...pack.map((entry) => ({ value: [entry], label: displayName(entry), tag: originLabel(entry) })),
  ])
}

const add = (entries: RosterEntry[]): Promise<void> =>
  addToCast(
    scene.id,
    entries.map(({ id }) => id),
  )

const makeNjks = (): Promise<void> => showDialog(import('../generator/NewNjksDialog.vue'), { sceneId: scene.id })
const makeCreatures = (): Promise<void> => showDialog(import('../creatures/PackDialog.vue'), { sceneId: scene.id })
</script>

<template>
  <PlaySection v-if="isEditing || cast.length > 0" :title="t('scenes.cast')">
    <ul v-if="cast.length > 0">
      <li v-for="entry in cast" :key="entry.id" class="row">
        <RouterLink class="entry" :to="`/character/${entry.id}`">
          <RosterPortrait :id="entry.id" :name="entry.name" />
          <span class="grow">
            <b>{{ displayName(entry) }}</b>
            <span v-if="!entry.isCreature" class="small muted">{{ originLabel(entry) }}</span>
          </span>
        </RouterLink>
        <IconButton
          v-if="isEditing"
          :icon="X"
          :label="t('app.remove', { name: displayName(entry) })"
          @click="removeFromCast(scene.id, entry.id)"
        />
      </li>
    </ul>
    <template v-if="isEditing">
      <TypeAhead :label="t('scenes.addToCast')" :options="options" @pick="add" />
      <p class="row wrap small">
        <button type="button" class="link" @click="makeNjks">{{ t('generator.newBand') }}</button>
        <button type="button" class="link" @click="makeCreatures">{{ t('creatures.new') }}</button>
      </p>
    </template>
  </PlaySection>
</template>
