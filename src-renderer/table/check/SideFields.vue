<script setup lang="ts">
// What one side rolls with: skill, attribute, fortélyok and circumstances.
import { fullName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '@shared/game/attributes'
import type { Skill } from '@shared/game/catalog/schema'
import type { Side } from '@shared/game/table/schema'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TypeAhead from '../../ui/TypeAhead.vue'
import { skillOptions } from '../skill-options'
import CircumstanceFields from './CircumstanceFields.vue'
import FortelyTicks from './FortelyTicks.vue'

/** While it is `blank`, only the first choice is asked for. `compact` puts the skill and the attribute on one line, and offers the circumstances in place of the fortélyok. */
const { side } = defineProps<{
  side: Side
  skillLabel?: string
  attributeLabel: string
  blank?: boolean
  compact?: boolean
}>()
const emit = defineEmits<{ change: [changes: Partial<Side>]; skill: [skill: Skill] }>()

const attributes = optionsOf(ATTRIBUTES, (id) => ATTRIBUTE_NAMES[id])

function setAttribute(first: AttributeId | undefined): void {
  if (first) emit('change', { attributes: [first, ...side.attributes.slice(1).filter((id) => id !== first)] })
}
</script>

<template>
  <div v-if="skillLabel || compact" class="row">
    <TypeAhead
      v-if="skillLabel"
      class="grow"
      :label="skillLabel"
      :current="side.skill && fullName(side.skill)"
      :options="() => skillOptions(true)"
      @pick="emit('skill', $event)"
    />
    <SelectField
      v-if="compact"
      bare
      :model-value="side.attributes[0]"
      :label="attributeLabel"
      :options="attributes"
      @update:model-value="setAttribute"
    />
  </div>
  <ChoiceGroup
    v-if="!compact && !(blank && skillLabel)"
    bare
    class="small"
    :model-value="blank ? undefined : side.attributes[0]"
    :label="attributeLabel"
    :columns="4"
    :options="attributes"
    @update:model-value="setAttribute"
  />
  <template v-if="!blank">
    <slot />
    <FortelyTicks v-if="!compact" :side="side" @change="emit('change', { called: $event })" />
    <CircumstanceFields v-else :side="side" @change="emit('change', { circumstances: $event })" />
  </template>
</template>
