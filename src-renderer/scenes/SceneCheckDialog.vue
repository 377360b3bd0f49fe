<script setup lang="ts">
// A check is prepared from a szituáció, a skill, an attribute, a poison, or the check that is set up at the table.
import { computed, shallowRef } from 'vue'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '@shared/game/attributes'
import { DIFFICULTIES } from '@shared/game/checks/rolls'
import { changedSetup } from '@shared/game/checks/setup-changes'
import { POISON_SCALES } from '@shared/game/poison/schema'
import type { SceneCheck } from '@shared/game/scenes/schema'
import type { CheckSetup } from '@shared/game/table/schema'
import { BLANK_CHECK, BLANK_RESISTANCE } from '@shared/game/table/setup'
import { useRules } from '../app/rules'
import { say, t, type MessageKey } from '../locales/index'
import { allPoisons } from '../poison/poisons'
import { sideWithSkill, useCheck } from '../table/check'
import AdvantageField from '../table/dice/AdvantageField.vue'
import { useParty } from '../table/party'
import { skillOptions } from '../table/skill-options'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf, type PickerOption } from '../ui/options'
import TextField from '../ui/TextField.vue'
import TickBox from '../ui/TickBox.vue'
import TypeAhead from '../ui/TypeAhead.vue'
import { checkLabel, rolledLabel } from './check-labels'
import { editScene } from './editing'

const { sceneId, check } = defineProps<{ sceneId: string; check?: SceneCheck }>()
const emit = defineEmits<{ close: [] }>()
const rules = useRules()

const setup = shallowRef(check?.setup)
const typedName = shallowRef(check?.name ?? '')
const isSecret = shallowRef(check?.secret)
const pickedName = shallowRef('')
const usualName = computed(() => pickedName.value || (setup.value ? rolledLabel(setup.value) : ''))

type Choice = { setup: CheckSetup; name?: string }

function options(): PickerOption<Choice>[] {
  const named = (name: string, own: CheckSetup, tag: string): PickerOption<Choice> => ({
    value: { name, setup: own },
    label: name,
    keywords: rolledLabel(own),
    hint: checkLabel(own),
    tag,
  })
  const atTable = useCheck()
  return [
    ...(atTable.isSet
      ? [{ value: { setup: atTable.setup }, label: t('scenes.checkAtTable'), hint: checkLabel(atTable.setup) }]
      : []),
    ...useParty().state.situations.map((saved) => named(saved.name, saved.setup, t('check.own'))),
    ...ATTRIBUTES.map((id) => ({
      value: { setup: { ...BLANK_CHECK, attributes: [id], target: 5 } },
      label: ATTRIBUTE_NAMES[id],
      tag: t('game.attribute'),
    })),
    ...skillOptions(true).map((option) => ({
      ...option,
      value: { setup: { ...BLANK_CHECK, ...sideWithSkill(BLANK_CHECK, option.value) } },
    })),
    ...[
      BLANK_RESISTANCE,
      ...allPoisons().map(({ id, name, strength }) => ({
        ...BLANK_RESISTANCE,
        poison: { id, name },
        target: strength,
      })),
    ].map((own) => ({ value: { setup: own }, label: rolledLabel(own), tag: t('poison.poison') })),
    ...rules.edition.situations.map((preset) => named(say(preset.name), preset.setup, t('check.situation'))),
  ]
}

function pick(choice: Choice): void {
  setup.value = choice.setup
  pickedName.value = choice.name ?? ''
}

function change(changes: Partial<CheckSetup>): void {
  setup.value &&= changedSetup(rules.rulebook, setup.value, changes)
}

function setAttribute(first?: AttributeId): void {
  const others = setup.value?.attributes.slice(1).filter((id) => id !== first) ?? []
  if (first) change({ attributes: [first, ...others] })
}

const difficulties = computed(() =>
  DIFFICULTIES[setup.value?.skill ? 'skill' : 'attribute'].map((value, index) => ({
    value,
    label: String(value),
    hint: t(`game.difficulty${index}` as MessageKey),
  })),
)

async function save(): Promise<void> {
  if (!setup.value) return
  const name = typedName.value.trim() || usualName.value
  const saved = { ...check, name, setup: setup.value, secret: isSecret.value || undefined }
  emit('close')
  await editScene(sceneId, saved.name, ({ checks }) => {
    const index = checks.findIndex(({ uid }) => check && uid === check.uid)
    checks[index < 0 ? checks.length : index] = saved
  })
}
</script>

<template>
  <ModalDialog
    :title="t(check ? 'scenes.editCheck' : 'scenes.newCheck')"
    :confirm="t('app.save')"
    :disabled="!setup"
    width="38rem"
    @close="emit('close')"
    @confirm="save"
  >
    <TypeAhead :label="t('scenes.pickCheck')" :current="setup && rolledLabel(setup)" :options="options" @pick="pick" />
    <template v-if="setup">
      <TextField v-model="typedName" :label="t('scenes.checkName')" :placeholder="usualName" />
      <NumberField
        v-if="setup.poison"
        :model-value="setup.target"
        :label="t('poison.strength')"
        :scale="POISON_SCALES.strength"
        @update:model-value="change({ target: $event })"
      />
      <ChoiceGroup
        v-else
        :model-value="setup.attributes[0]"
        :label="t('game.attribute')"
        :columns="4"
        :options="optionsOf(ATTRIBUTES, (id) => ATTRIBUTE_NAMES[id])"
        @update:model-value="setAttribute"
      />
      <ChoiceGroup
        v-if="!setup.opposing && !setup.poison"
        :model-value="setup.target"
        :label="t('check.difficulty')"
        :options="difficulties"
        @update:model-value="change({ target: $event })"
      />
      <AdvantageField
        :model-value="setup.advantage"
        :label="t('check.advantage')"
        @update:model-value="change({ advantage: $event })"
      />
      <TickBox v-model="isSecret" :label="t('check.secret')" />
    </template>
    <p class="small muted">{{ t('scenes.checkHint') }}</p>
  </ModalDialog>
</template>
