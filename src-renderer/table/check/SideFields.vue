<script setup lang="ts">
// What one side rolls with: skill, attribute, fortélyok and set circumstances.
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import { fullName } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { Skill } from '@shared/game/catalog/schema'
import type { Circumstance } from '@shared/game/checks/circumstances'
import type { Side } from '@shared/game/table/schema'
import { TABLE_ROWS } from '@shared/game/table-rows'
import { useRules } from '../../app/rules'
import { say, signed } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import TickBox from '../../ui/TickBox.vue'
import TypeAhead from '../../ui/TypeAhead.vue'
import { skillOptions } from '../skill-options'
import FortelyTicks from './FortelyTicks.vue'

const { side } = defineProps<{ side: Side; skillLabel?: string; attributeLabel: string }>()
const emit = defineEmits<{ change: [changes: Partial<Side>]; skill: [skill: Skill] }>()

const rules = useRules()
const circumstances = computed(() =>
  entriesOf(rules.edition.checks.circumstances).filter(([, { on }]) =>
    on.includes(side.skill?.id ?? `${side.attributes[0]}`),
  ),
)

function toggle(id: Circumstance, isOn: boolean): void {
  const others = (side.circumstances ?? []).filter((other) => other !== id)
  emit('change', { circumstances: isOn ? [...others, id] : others })
}
</script>

<template>
  <TypeAhead
    v-if="skillLabel"
    :label="skillLabel"
    :current="side.skill && fullName(side.skill)"
    :options="() => skillOptions(true)"
    @pick="emit('skill', $event)"
  />
  <ChoiceGroup
    bare
    :model-value="side.attributes[0]"
    :label="attributeLabel"
    :columns="4"
    :options="optionsOf(ATTRIBUTES, (id) => ATTRIBUTE_NAMES[id])"
    @update:model-value="
      $event && emit('change', { attributes: [$event, ...side.attributes.slice(1).filter((id) => id !== $event)] })
    "
  />
  <slot />
  <FortelyTicks v-if="side.skill || !skillLabel" :side="side" @change="emit('change', { called: $event })" />
  <div v-if="circumstances.length > 0" class="row wrap">
    <TickBox
      v-for="[id, { amount }] in circumstances"
      :key="id"
      :model-value="side.circumstances?.includes(id)"
      @update:model-value="toggle(id, $event)"
    >
      {{ say(TABLE_ROWS.circumstance[id]) }}
      <span v-if="amount !== 0" class="muted">{{ signed(amount) }}</span>
    </TickBox>
  </div>
</template>
