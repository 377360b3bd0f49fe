<script setup lang="ts">
// The form of the KM's own poison.
import { computed, shallowRef } from 'vue'
import { keysOf } from '@shared/core/keys'
import { sameName } from '@shared/core/names'
import { brewingOf } from '@shared/game/poison/brewing'
import {
  CLEARANCES,
  POISON_KINDS,
  POISON_SCALES,
  POISON_TRAITS,
  SHELF_LIVES,
  poisonSchema,
  type Poison,
} from '@shared/game/poison/schema'
import { newId } from '../app/ids'
import { t } from '../locales/index'
import FoldAway from '../ui/FoldAway.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import TickBox from '../ui/TickBox.vue'
import { complexityLabel, levelLabel } from './labels'
import OutcomeFields from './OutcomeFields.vue'
import { setUpBrewing } from './checks'
import { allPoisons, savePoison } from './poisons'
import SpanField from './SpanField.vue'

const { poison } = defineProps<{ poison?: Poison }>()
const emit = defineEmits<{ close: [] }>()

const initial = poison ?? { ...poisonSchema.parse({ id: newId(), name: t('poison.new') }), name: '' }
const draft = shallowRef<Poison>(initial)

function model<Key extends keyof Poison>(
  key: Key,
): { modelValue: Poison[Key]; 'onUpdate:modelValue'(value: Poison[Key]): void } {
  return {
    modelValue: draft.value[key],
    'onUpdate:modelValue': (value) => (draft.value = { ...draft.value, [key]: value }),
  }
}

const persistences = [
  ...CLEARANCES.map((value) => ({ value, label: t(`poison.${value}`), group: t('poison.clearance') })),
  ...SHELF_LIVES.map((value) => ({ value, label: t(`poison.${value}`), group: t('poison.shelfLife') })),
]
const traits = computed(() => POISON_TRAITS.filter((trait) => trait !== 'oneActiveCarrier' || draft.value.carriers > 1))

function setTrait(trait: Poison['traits'][number], isTicked: boolean): void {
  const held = POISON_TRAITS.filter((each) => (each === trait ? isTicked : draft.value.traits.includes(each)))
  draft.value = { ...draft.value, traits: held }
}

const parts = computed(() => brewingOf(draft.value).parts)
const sum = computed(() =>
  keysOf(parts.value)
    .map((part) => `${t(`poison.${part}`)} ${parts.value[part]}`)
    .join(' + '),
)
const isNameTaken = computed(() =>
  allPoisons().some(({ id, name }) => id !== draft.value.id && sameName(name, draft.value.name)),
)
const checked = computed(() => (isNameTaken.value ? undefined : poisonSchema.safeParse(draft.value).data))

function save(): void {
  if (checked.value) savePoison(checked.value)
  emit('close')
}

async function brew(): Promise<void> {
  save()
  await setUpBrewing(draft.value)
}
</script>

<template>
  <ModalDialog
    :title="poison ? poison.name : t('poison.new')"
    :confirm="t('poison.save')"
    :disabled="!checked"
    :precious="draft !== initial"
    width="62rem"
    @close="emit('close')"
    @confirm="save"
  >
    <div class="banner" role="status">
      <b class="outcome">{{ complexityLabel(draft) }} · {{ levelLabel(draft) }}</b>
      <p class="small muted">{{ sum }}</p>
    </div>
    <div class="row bottom">
      <TextField v-bind="model('name')" class="grow" data-first :label="t('poison.name')" />
      <SelectField
        v-bind="model('kind')"
        :label="t('poison.kind')"
        :options="optionsOf(POISON_KINDS, (kind) => t(`poison.${kind}`))"
      />
      <SelectField v-bind="model('persistence')" :label="t('poison.persistence')" :options="persistences" />
    </div>
    <p v-if="isNameTaken" class="small danger" role="alert">{{ t('poison.nameTaken') }}</p>
    <div class="row wrap bottom">
      <NumberField v-bind="model('strength')" :label="t('poison.strength')" :scale="POISON_SCALES.strength" />
      <SpanField v-bind="model('onset')" :label="t('poison.onset')" />
      <SpanField v-bind="model('duration')" :label="t('poison.duration')" />
      <NumberField v-bind="model('severity')" :label="t('poison.severity')" :scale="POISON_SCALES.severity" />
      <span class="small muted">{{ t('poison.severityHint') }}</span>
    </div>
    <div class="outcomes">
      <OutcomeFields v-bind="model('failed')" :label="t('poison.failed')" />
      <OutcomeFields v-bind="model('passed')" :label="t('poison.passed')" />
    </div>
    <FoldAway :label="t('poison.special')" :in-use="parts.special > 0">
      <div class="row wrap bottom">
        <NumberField
          v-for="key in ['components', 'carriers', 'misleading'] as const"
          :key="key"
          v-bind="model(key)"
          :label="t(`poison.${key}`)"
          :scale="POISON_SCALES[key]"
        />
        <TickBox
          v-for="trait in traits"
          :key="trait"
          :model-value="draft.traits.includes(trait)"
          :label="t(`poison.${trait}`)"
          @update:model-value="setTrait(trait, $event)"
        />
      </div>
    </FoldAway>
    <template #actions>
      <button type="button" class="button" :disabled="!checked" @click="brew">{{ t('poison.saveAndBrew') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.outcome {
  font-size: 1.3rem;
}

.outcomes {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: start;
  gap: 1.5rem;
}
</style>
