<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { splitNumber } from '@shared/core/numbering'
import { PACK_SIZE, packNames, packOf } from '@shared/game/creatures/pack'
import type { StatBlock } from '@shared/game/creatures/schema'
import { STARTERS, STARTER_IDS, starterCreature, type StarterValues } from '@shared/game/creatures/starters'
import { newId } from '../app/ids'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { offerUndo } from '../app/undo'
import { say, t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'
import { createInCast } from '../scenes/editing'
import { useScenes } from '../scenes/scenes'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import TextField from '../ui/TextField.vue'
import { COMBAT_VALUES, attackLabel } from './labels'
import StatBlockFields from './StatBlockFields.vue'

/** With a model it makes more of a creature of the campaign. With a scene they join its cast. */
const { modelId, sceneId } = defineProps<{ modelId?: string; sceneId?: string }>()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()
const roster = useRoster()
const scenes = useScenes()
const own = modelId === undefined ? undefined : characters.loaded.get(modelId)
const starter = ref<keyof StarterValues>('wolf')
const starters = computed(() =>
  optionsOf([...STARTER_IDS, 'blank'] as const, (id) => (id === 'blank' ? t('creatures.own') : say(STARTERS[id].name))),
)
const isTyped = computed(() => !own && starter.value === 'blank')
const typed = ref<Partial<StatBlock>>({})
const model = computed(() => {
  const made = own ?? starterCreature(useRules().edition, starter.value, newId(), say)
  return isTyped.value && made.creature ? { ...made, creature: { ...made.creature, ...typed.value } } : made
})
const name = ref(splitNumber(model.value.name).stem)
const count = ref(1)
const scene = ref((own && scenes.withCharacter(own.id)[0]?.name) ?? '')
watch(model, (now, before) => name.value === before.name && (name.value = now.name))

// The archived and the deleted count too, as they may come back.
const taken = computed(() => roster.entries.map((entry) => entry.name))
const names = computed(() => packNames(name.value, count.value, taken.value))
const span = computed(() => [...new Set([names.value[0], names.value.at(-1)])].join(' – '))

async function create(): Promise<void> {
  const pack = packOf(model.value, names.value, scene.value, newId)
  const text = t('creatures.made', { names: span.value })
  emit('close')
  if (sceneId) return offerUndo(text, await createInCast(sceneId, text, pack))
  // In the middle of play the table stays in sight.
  const isAtTable = /^\/(table|fight)/.test(router.currentRoute.value.path)
  const [done] = await Promise.all([characters.add(...pack), isAtTable || router.push(`/character/${pack[0]?.id}`)])
  offerUndo(text, done)
}
</script>

<template>
  <ModalDialog
    :title="t(own ? 'creatures.more' : 'creatures.new')"
    :confirm="t('app.create')"
    :disabled="!name.trim()"
    width="38rem"
    @close="emit('close')"
    @confirm="create"
  >
    <template v-if="!own">
      <ChoiceGroup v-model="starter" :label="t('creatures.which')" :options="starters" />
      <p class="small muted">{{ t('creatures.appsOwn') }}</p>
    </template>
    <div class="row bottom">
      <NumberField v-model="count" :label="t('creatures.count')" :scale="PACK_SIZE" />
      <TextField v-model="name" class="grow" :label="t('sheet.name')" />
      <TextField v-if="!sceneId" v-model="scene" class="grow" :label="t('scenes.scene')" :suggestions="scenes.names" />
    </div>
    <StatBlockFields v-if="isTyped && model.creature" :block="model.creature" @change="Object.assign(typed, $event)" />
    <div v-if="model.creature && name.trim()" class="card stack tight" role="status">
      <h3 class="clip">{{ span }}</h3>
      <p class="stats">
        <span v-for="value in [...COMBAT_VALUES, 'ep'] as const" :key="value">
          {{ t(`game.${value}`) }}
          <b>{{ model.creature[value] }}</b>
        </span>
        <span>
          SFÉ
          <b>{{ model.creature.sfe }}</b>
        </span>
      </p>
      <p v-for="(attack, index) in model.creature.attacks" :key="index" class="small">
        <b>{{ attack.name }}:</b>
        {{ attackLabel(attack) }}
      </p>
    </div>
  </ModalDialog>
</template>
