<script setup lang="ts">
// What can be set on any effect, when it is given and afterwards.
import { computed } from 'vue'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { statusOf } from '@shared/game/effects/effects'
import type { Effect } from '@shared/game/effects/schema'
import type { Rulebook } from '@shared/game/rulebook'
import { say, t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import TextField from '../ui/TextField.vue'
import TickBox from '../ui/TickBox.vue'
import EndField from './EndField.vue'
import { listedGrades } from './status-options'

const { rules, effect } = defineProps<{ rules: Rulebook; effect: Effect }>()
const emit = defineEmits<{ edit: [edits: Partial<Effect>] }>()

const status = computed(() => statusOf(rules, effect))
const grades = computed(() =>
  (status.value ? listedGrades(status.value) : []).map((value) => ({
    value,
    label: String(value),
    hint: status.value?.gradeNames?.[value - 1],
  })),
)
const gradeLabel = computed(() => (status.value?.question ? say(status.value.question) : t('effects.grade')))
const rolls = (): string[] => [
  ...ATTRIBUTES.map((id) => ATTRIBUTE_NAMES[id]),
  ...rules.skills.all.map(({ name }) => name),
]

/** A duration that is the book's follows the grade. */
function setGrade(grade: number): void {
  const book = status.value?.rounds
  const isBooks = book && effect.minutes === undefined && !effect.endsWithFight
  const follows = isBooks && effect.rounds === book[(effect.grade ?? 1) - 1]
  emit('edit', follows ? { grade, rounds: book[grade - 1] } : { grade })
}
</script>

<template>
  <template v-if="status?.grades">
    <ChoiceGroup
      v-if="grades.length > 0"
      :model-value="effect.grade ?? status.grades.min"
      :label="gradeLabel"
      :options="grades"
      @update:model-value="setGrade"
    />
    <NumberField
      v-else
      :model-value="effect.grade ?? status.grades.min"
      :label="gradeLabel"
      :scale="status.grades"
      @update:model-value="setGrade"
    />
  </template>
  <ChoiceGroup
    v-if="status?.subject && status.subjects"
    :model-value="effect.subject"
    :label="t(`effects.${status.subject}`)"
    :options="optionsOf(status.subjects, String)"
    @update:model-value="emit('edit', { subject: $event })"
  />
  <TextField
    v-else-if="status?.subject"
    :model-value="effect.subject"
    :label="t(`effects.${status.subject}`)"
    :suggestions="status.subject === 'roll' ? rolls() : undefined"
    @update:model-value="emit('edit', { subject: $event || undefined })"
  />
  <div class="row bottom">
    <EndField class="end" :end="effect" :is-onset="effect.dose !== undefined" @change="emit('edit', $event)" />
    <TextField
      class="grow"
      :model-value="effect.source"
      :label="t('effects.source')"
      @update:model-value="emit('edit', { source: $event || undefined })"
    />
  </div>
  <TickBox
    v-if="!effect.dose"
    :model-value="effect.secret"
    :label="t('effects.secretHint')"
    @update:model-value="emit('edit', { secret: $event || undefined })"
  />
</template>

<style scoped>
.end {
  flex: none;
}
</style>
