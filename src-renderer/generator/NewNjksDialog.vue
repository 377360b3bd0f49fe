<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { BAND_SIZES, NAMINGS, generateGroup, type GroupRequest } from '@shared/game/generator/group'
import { SCALES } from '@shared/game/scales'
import { useActions } from '../app/actions'
import { newId } from '../app/ids'
import { useRules } from '../app/rules'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'
import { createInCast } from '../scenes/editing'
import { useScenes } from '../scenes/scenes'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ArchetypePicker from './ArchetypePicker.vue'
import { allArchetypes, freshSeed, raceOptions } from './archetypes'
import GeneratedTable from './GeneratedTable.vue'

/** With a scene they join its cast. */
const { sceneId } = defineProps<{ sceneId?: string }>()
const emit = defineEmits<{ close: [] }>()

const rules = useRules()
const roster = useRoster()
const scenes = useScenes()
const archetypes = allArchetypes()
const archetypeId = ref(archetypes[0]?.id ?? '')
const count = ref(4)
const level = ref(3)
const race = ref(rules.edition.tables.defaultRace)
const naming = ref<GroupRequest['naming']>('numbered')
const scene = ref('')
const seed = ref(freshSeed())

const archetype = computed(() => archetypes.find(({ id }) => id === archetypeId.value))
const group = computed(() => {
  if (!archetype.value) return []
  const order = {
    archetype: archetype.value,
    count: count.value,
    level: level.value,
    race: race.value,
    naming: naming.value,
    seed: seed.value,
  }
  // The archived and the deleted may come back, so their names are taken too.
  const taken = roster.entries.map(({ name }) => name)
  return generateGroup(rules.rulebook, order, taken, newId)
})
const summary = computed(() =>
  t('generator.band', { count: count.value, name: archetype.value?.name ?? '', level: level.value }),
)

async function create(): Promise<void> {
  const name = t('actions.create', { name: summary.value })
  const place = scene.value.trim()
  const made = group.value.map((member) => (place ? { ...member, scene: place } : member))
  emit('close')
  if (sceneId) return offerUndo(summary.value, await createInCast(sceneId, name, made))
  offerUndo(summary.value, await useActions().perform({ name }, ...useCharacters().creationsOf(made)))
}
</script>

<template>
  <ModalDialog
    :title="t('generator.newBand')"
    :confirm="t('app.create')"
    width="52rem"
    @close="emit('close')"
    @confirm="create"
  >
    <div class="row wrap bottom">
      <NumberField v-model="count" :label="t('generator.count')" :scale="BAND_SIZES" />
      <NumberField v-model="level" :label="t('game.level')" :scale="SCALES.level" />
      <SelectField v-model="race" :label="t('game.race')" :options="raceOptions(rules.rulebook)" />
      <ChoiceGroup
        v-model="naming"
        :label="t('generator.naming')"
        :options="optionsOf(NAMINGS, (id) => t(`generator.${id}`))"
      />
      <TextField v-if="!sceneId" v-model="scene" class="grow" :label="t('scenes.scene')" :suggestions="scenes.names" />
    </div>
    <ArchetypePicker v-model="archetypeId" :label="t('generator.archetype')" :archetypes="archetypes" />
    <GeneratedTable v-if="archetype" :rules="rules.rulebook" :archetype="archetype" :characters="group" />
    <template #actions>
      <button type="button" class="button" data-repeats @click="seed = freshSeed()">
        <Dices />
        {{ t('generator.others') }}
      </button>
      <b class="clip">{{ summary }}</b>
    </template>
  </ModalDialog>
</template>
