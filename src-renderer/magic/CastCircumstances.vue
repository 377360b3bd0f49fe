<script setup lang="ts">
// The rarer choices of a cast.
import { computed } from 'vue'
import type { Magic, Resistance } from '@shared/game/character/magic'
import { resistanceKindOf, wardsAgainst, type CastOrder, type CastPlan } from '@shared/game/magic/cast-plan'
import { SCALES } from '@shared/game/scales'
import { describeAdvantage } from '@shared/wording/terms'
import { isSeat } from '../app/bridge'
import { signed, t } from '../locales/index'
import FoldAway from '../ui/FoldAway.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf, type Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'

type Setup = Omit<CastOrder, 'spell' | 'targets'>

const KINDS = ['astral', 'mental', 'bodily'] as const satisfies Resistance[]
const USUAL_RESISTANCE = 20

const { plan } = defineProps<{ plan: CastPlan; hasNoStranger?: boolean }>()
const setup = defineModel<Setup>({ required: true })
const set = (changes: Setup): unknown => (setup.value = { ...setup.value, ...changes })

const rules = computed(() => plan.caster.sheet.rules.edition.casting)
const payload = computed(() => plan.spell.payload)
const isResisted = computed(() => plan.casting.resistance !== undefined)
/** How they resist is the KM's to say. */
const resisting = computed(() =>
  isSeat ? [] : plan.targets.flatMap(({ sheet, resistance }) => (resistance === undefined ? [] : [sheet])),
)
const kindMatters = computed(
  () =>
    !payload.value.resistance &&
    resisting.value.some((sheet) => KINDS.some((kind) => sheet.magic.resistance[kind] ?? wardsAgainst(sheet, kind))),
)
const loneTarget = computed(() =>
  rules.value.targetRolls && resisting.value.length === 1 && setup.value.stranger === undefined
    ? resisting.value[0]
    : undefined,
)

const choices = computed(() =>
  rules.value.choices
    .filter(({ options }) => (options.some(({ advantage }) => advantage) ? plan.spell.own : isResisted.value))
    .map(({ id, options }) => ({
      id,
      options: options.map(({ name, amount, advantage }, value) => ({
        value,
        label: name,
        hint: advantage ? describeAdvantage(advantage) : amount ? signed(amount) : undefined,
      })),
    })),
)
const stepsOf = ({ auraSteps }: Magic): Option<number>[] => [
  { value: 0, label: t('magic.noRoll') },
  ...auraSteps.map((step) => ({ value: step.target, label: t('magic.auraStep', step) })),
]
</script>

<template>
  <FoldAway v-if="payload.nature !== 'helpful' || choices.length > 0" :label="t('magic.circumstances')">
    <div class="row wrap bottom">
      <SelectField
        v-for="{ id, options } in choices"
        :key="id"
        :model-value="setup.chosen?.[id] ?? 0"
        :label="t(`magic.${id}`)"
        :options="options"
        @update:model-value="set({ chosen: { ...setup.chosen, [id]: $event } })"
      />
      <SelectField
        v-if="kindMatters"
        :model-value="resistanceKindOf(payload, setup)"
        :label="t('magic.resistanceKind')"
        :options="optionsOf(KINDS, (each) => t(`sheet.${each}Resistance`))"
        @update:model-value="set({ kind: $event })"
      />
      <SelectField
        v-if="isResisted && plan.spell.own"
        :model-value="setup.auraStep ?? 0"
        :label="t('magic.ownAuraRoll')"
        :options="stepsOf(plan.caster.sheet.magic)"
        @update:model-value="set({ auraStep: $event })"
      />
      <SelectField
        v-if="loneTarget"
        :model-value="setup.targetAuraStep ?? 0"
        :label="t('magic.targetAuraRoll')"
        :options="stepsOf(loneTarget.magic)"
        @update:model-value="set({ targetAuraStep: $event })"
      />
      <NumberField
        v-if="isResisted && !isSeat"
        :model-value="setup.modifier ?? 0"
        :label="t('magic.modifier')"
        :scale="SCALES.modifier"
        @update:model-value="set({ modifier: $event })"
      />
    </div>
    <div v-if="payload.nature !== 'helpful' && !hasNoStranger" class="row wrap bottom">
      <TickBox
        :model-value="setup.stranger !== undefined"
        :label="t('magic.stranger')"
        @update:model-value="set({ stranger: $event ? USUAL_RESISTANCE : undefined })"
      />
      <NumberField
        v-if="setup.stranger !== undefined"
        :model-value="setup.stranger"
        :label="t('magic.resistance')"
        :scale="SCALES.modifier"
        @update:model-value="set({ stranger: $event })"
      />
    </div>
  </FoldAway>
</template>
