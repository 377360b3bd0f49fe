<script setup lang="ts">
// New character's archetypes, for the blank sheet that a player has been given.
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { filledFromArchetype } from '@shared/game/generator/blank-sheet'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { becoming, useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'
import ArchetypePicker from './ArchetypePicker.vue'
import { allArchetypes, freshSeed, raceOptions } from './archetypes'
import GeneratedTable from './GeneratedTable.vue'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()
const rules = computed(() => useRules().rulebook)
const blank = computed(() => characters.loaded.get(id))
const archetypes = allArchetypes()
const archetypeId = ref(archetypes[0]?.id ?? '')
const race = ref(blank.value?.race ?? '')
const seed = ref(freshSeed())

const choice = computed(() => {
  const archetype = archetypes.find((each) => each.id === archetypeId.value)
  return archetype && { archetype, race: race.value, seed: seed.value }
})
const filled = computed(
  () => blank.value && choice.value && filledFromArchetype(rules.value, blank.value, choice.value),
)

function accept(): void {
  const chosen = choice.value
  if (!chosen || !blank.value) return
  const name = t('building.startedFrom', { name: displayName(blank.value), archetype: chosen.archetype.name })
  void characters.edit(
    id,
    becoming((now) => filledFromArchetype(rules.value, now, chosen)),
    { name },
  )
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="t('building.fromArchetype')"
    :confirm="t('generator.accept')"
    width="46rem"
    @close="emit('close')"
    @confirm="accept"
  >
    <div class="stack choices">
      <ArchetypePicker v-model="archetypeId" :label="t('generator.who')" :archetypes="archetypes" />
      <div class="row wrap bottom">
        <SelectField v-model="race" class="grow" :label="t('game.race')" :options="raceOptions(rules)" />
        <button type="button" class="button" data-repeats @click="seed = freshSeed()">
          <Dices />
          {{ t('generator.another') }}
        </button>
      </div>
      <GeneratedTable v-if="filled && choice" :rules="rules" :archetype="choice.archetype" :characters="[filled]" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.choices {
  container: archetypes / inline-size;
}
</style>
