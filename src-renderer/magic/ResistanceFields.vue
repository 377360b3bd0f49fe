<script setup lang="ts">
// Who resists a spell. Null stands for a character who is yet to be picked.
import { computed, ref, watchEffect } from 'vue'
import { entriesOf } from '@shared/core/keys'
import type { Resistance } from '@shared/game/character/magic'
import type { CastingSetup } from '@shared/game/magic/casting'
import { SCALES } from '@shared/game/scales'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import CharacterPicker from '../table/CharacterPicker.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

export type Resister = NonNullable<CastingSetup['against']> & { name?: string }

const { usual } = defineProps<{ usual?: Resistance }>()
const emit = defineEmits<{ change: [resister: Resister | null | undefined] }>()
const characters = useCharacters()

const MODES = ['nobody', 'character', 'number'] as const
const mode = ref<(typeof MODES)[number]>(usual ? 'character' : 'nobody')
const number = ref(20)
const id = ref<string>()
const picked = ref(usual)

const victim = computed(() => {
  const character = characters.getUndeleted(id.value)
  return character && characters.sheetOf(character)
})
const kinds = computed(() => entriesOf(victim.value?.magic.resistance ?? {}).map(([each]) => each))
const kind = computed({
  get: () => kinds.value.find((known) => known === picked.value) ?? kinds.value[0] ?? 'magic',
  set: (value) => (picked.value = value),
})

function resister(): Resister | null | undefined {
  if (mode.value !== 'character') return mode.value === 'number' ? { resistance: number.value } : undefined
  if (!victim.value) return null
  const { magic, character } = victim.value
  return { resistance: magic.resistance[kind.value]?.total ?? 0, magic, name: displayName(character) }
}
watchEffect(() => emit('change', resister()))
</script>

<template>
  <div class="row wrap bottom">
    <ChoiceGroup v-model="mode" :label="t('magic.target')" :options="optionsOf(MODES, (each) => t(`magic.${each}`))" />
    <NumberField v-if="mode === 'number'" v-model="number" :label="t('magic.resistance')" :scale="SCALES.modifier" />
    <template v-if="mode === 'character'">
      <CharacterPicker v-model="id" class="grow" :label="t('magic.victim')" />
      <SelectField
        v-if="kinds.length > 1"
        v-model="kind"
        :label="t('magic.resistanceKind')"
        :options="optionsOf(kinds, (each) => t(`sheet.${each}Resistance`))"
      />
    </template>
  </div>
</template>
