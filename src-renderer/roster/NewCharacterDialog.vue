<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { CURRENT_EDITION, editionNamed } from '@shared/editions'
import { CHARACTER_KINDS } from '@shared/game/catalog/vocabulary'
import { newCharacter } from '@shared/game/character/new-character'
import type { Character } from '@shared/game/character/schema'
import { generateCharacter } from '@shared/game/generator/generate'
import { createRulebook } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import { newId } from '../app/ids'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import ArchetypePicker from '../generator/ArchetypePicker.vue'
import { allArchetypes, freshSeed, raceOptions } from '../generator/archetypes'
import GeneratedTable from '../generator/GeneratedTable.vue'
import { t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import TickBox from '../ui/TickBox.vue'
import { createCampaign } from './campaign-actions'
import { useCharacters } from './characters'
import EditionPicker from './EditionPicker.vue'

const emit = defineEmits<{ close: [] }>()

const name = ref('')
const kind = ref<Character['kind']>('jk')
// 013 suggests starting here.
const level = ref(3)
const guided = ref(true)
const session = useSession()
const edition = ref(CURRENT_EDITION.id)

const archetypes = allArchetypes()
const archetypeId = ref('')
const seed = ref(freshSeed())

const rules = computed(() => (session.campaign ? useRules().rulebook : createRulebook(editionNamed(edition.value))))
const race = ref('')
watch(rules, (next) => (race.value = next.edition.tables.defaultRace), { immediate: true })

const id = newId()
const archetype = computed(() => archetypes.find((each) => each.id === archetypeId.value))
const generated = computed(() => {
  const order = { id, kind: kind.value, level: level.value, race: race.value, seed: seed.value }
  return archetype.value && generateCharacter(rules.value, { ...order, archetype: archetype.value })
})
const finished = computed(
  () => generated.value && { ...generated.value, name: name.value.trim() || generated.value.name },
)

async function create(): Promise<void> {
  const identity = { id, name: name.value, kind: kind.value, level: level.value }
  const made = finished.value ?? { ...newCharacter(rules.value.edition, identity), race: race.value }
  const place =
    finished.value && !guided.value
      ? `/character/${id}`
      : { path: `/character/${id}/basics`, query: guided.value ? { step: 0 } : {} }
  emit('close')
  // A player who only wants a sheet should not have to think about campaigns first.
  if (!session.campaign) await createCampaign(t('roster.firstCampaign'), edition.value)
  await Promise.all([useCharacters().add(made), router.push(place)])
}
</script>

<template>
  <ModalDialog
    :title="t('roster.newCharacter')"
    :confirm="t('app.create')"
    :disabled="!finished && !name.trim()"
    width="46rem"
    @close="emit('close')"
    @confirm="create"
  >
    <ArchetypePicker v-model="archetypeId" :label="t('generator.who')" :archetypes="archetypes" offers-empty />
    <div class="row wrap bottom">
      <TextField v-model="name" data-first class="grow" :label="t('sheet.name')" :placeholder="generated?.name" />
      <NumberField v-model="level" :label="t('game.level')" :scale="SCALES.level" />
      <SelectField v-model="race" :label="t('game.race')" :options="raceOptions(rules)" />
      <ChoiceGroup
        v-model="kind"
        :label="t('sheet.kind')"
        :options="optionsOf(CHARACTER_KINDS, (each) => t(`game.${each}`))"
      />
    </div>
    <EditionPicker v-if="!session.campaign" v-model="edition" />
    <GeneratedTable v-if="finished && archetype" :rules="rules" :archetype="archetype" :characters="[finished]" />
    <TickBox v-model="guided" :label="t('roster.guided')" />
    <template v-if="finished" #actions>
      <button type="button" class="button" data-repeats @click="seed = freshSeed()">
        <Dices />
        {{ t('generator.another') }}
      </button>
    </template>
  </ModalDialog>
</template>
