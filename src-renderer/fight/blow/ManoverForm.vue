<script setup lang="ts">
import { computed } from 'vue'
import type { DiceSource } from '@shared/game/fight/state/dice'
import type { AttemptDraft } from '@shared/game/fight/attack/draft'
import type { Manover } from '@shared/game/fight/catalog/entry'
import { tryManover } from '@shared/game/fight/attack/manover'
import { previewManover } from '@shared/game/fight/attack/manover-plan'
import type { Encounter, FighterId } from '@shared/game/fight/schema'
import type { FinishedStep } from '@shared/game/fight/throwing'
import { SCALES } from '@shared/game/scales'
import { describeDie } from '@shared/wording/terms'
import { chanceText, say, t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useFight } from '../fight'
import NextStep from '../NextStep.vue'
import NumberBoxes from '../NumberBoxes.vue'
import type { ResolvedStep } from '../steps'
import AttackChance from './AttackChance.vue'
import ThrowTray from './ThrowTray.vue'

const { encounter, manover, actor, foe } = defineProps<{
  encounter: Encounter
  manover: Manover
  actor: FighterId
  foe: FighterId
  subject: string
}>()
const emit = defineEmits<{ settled: [settled: ResolvedStep] }>()
const fight = useFight()

const own = defineModel<AttemptDraft>({ default: () => ({}) })
const furtherFoes = computed(() =>
  manover.against
    ? fight.targets.filter(({ id, isUp, state }) => isUp && id !== foe && state.side !== fight.attacker?.state.side)
    : [],
)
const attempt = computed(() => {
  const { numbers, ...chosen } = own.value
  return { actor, foe, manover: manover.id, ...chosen, ...numbers }
})
const preview = computed(() => previewManover(fight.context, encounter, attempt.value))
const variants = computed(() => preview.value.variants.map(({ id, label }) => ({ value: id, label: say(label) })))
const step = computed(() => {
  const given = [fight.context, encounter, attempt.value] as const
  return (throws: DiceSource) => tryManover(...given, throws)
})

function include(id: FighterId, isIncluded: boolean): void {
  const rest = preview.value.others.filter((other) => other !== id)
  own.value = { ...own.value, others: isIncluded ? [...rest, id] : rest }
}

function settle({ encounter: after, thrown }: FinishedStep): void {
  emit('settled', { encounter: after, thrown, move: { kind: 'manover', attempt: attempt.value } })
}
</script>

<template>
  <SelectField
    v-if="variants.some(({ value }) => value !== preview.variant)"
    :model-value="preview.variant"
    :label="t('fight.variant')"
    :options="variants"
    @update:model-value="own = { ...own, variant: $event }"
  />
  <slot />
  <p class="small">
    <RuleName :id="manover.id" kind="manover">{{ manover.name }}</RuleName>
    – {{ say(manover.description) }}
  </p>
  <p v-if="manover.question" class="banner">{{ say(manover.question) }}</p>
  <ol class="rows">
    <li v-for="({ phase, value, target, faces, advantage, chance }, index) in preview.phases" :key="index" class="row">
      <b class="grow">{{ t(`fight.phase${phase}`) }}</b>
      <ExplainedValue :label="t(`fight.phase${phase}`)" :of="value" />
      + {{ describeDie(faces, advantage) }} ≥
      <ExplainedValue :label="t('check.target')" :of="target" />
      <b>{{ chanceText(chance) }}</b>
    </li>
  </ol>
  <div class="row bottom">
    <NumberField
      :model-value="own.points ?? 0"
      :label="t('fight.points')"
      :scale="{ min: 0, max: preview.mostPoints }"
      @update:model-value="own = { ...own, points: $event }"
    />
    <NumberField
      v-if="preview.mostCounter > 0"
      :model-value="own.counterPoints ?? 0"
      :label="t('fight.counterPoints')"
      :scale="{ min: 0, max: preview.mostCounter }"
      @update:model-value="own = { ...own, counterPoints: $event }"
    />
  </div>
  <TickBox
    v-if="preview.isHumanoid !== undefined"
    :model-value="preview.isHumanoid"
    :label="t('fight.humanoid')"
    @update:model-value="own = { ...own, isHumanoid: $event }"
  />
  <div v-if="furtherFoes.length > 0" class="row wrap" role="group" :aria-label="t('fight.alsoReached')">
    <span class="caption">{{ t('fight.alsoReached') }}</span>
    <TickBox
      v-for="{ id, name } in furtherFoes"
      :key="id"
      :model-value="preview.others.includes(id)"
      :label="name"
      @update:model-value="include(id, $event === true)"
    />
  </div>
  <NumberBoxes
    :key="subject"
    :model-value="own.numbers ?? {}"
    :scales="{ difficulty: SCALES.count, modifier: SCALES.modifier }"
    :placeholders="{ difficulty: preview.difficulty }"
    @update:model-value="own = { ...own, numbers: $event }"
  />
  <NextStep>
    <AttackChance :chance="preview.chance" :obstacle="preview.ban && say(preview.ban.reason)">
      <b>{{ manover.name }}</b>
    </AttackChance>
    <ThrowTray v-if="!preview.ban" :step="step" :subject="subject" @settled="settle" />
  </NextStep>
</template>
