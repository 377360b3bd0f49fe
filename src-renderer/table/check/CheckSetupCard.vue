<script setup lang="ts">
// What is rolled, and against what. The settings that most checks do without are folded.
import { computed } from 'vue'
import { GROUP_KINDS } from '@shared/game/checks/check-rules'
import { offeredTo } from '@shared/game/checks/circumstances'
import { DIFFICULTIES } from '@shared/game/checks/rolls'
import { SCALES } from '@shared/game/scales'
import { CHECK_KINDS } from '@shared/game/table/setup'
import { isSeat } from '../../app/bridge'
import { t, type MessageKey } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import FoldAway from '../../ui/FoldAway.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useCheck } from '../check'
import AdvantageField from '../dice/AdvantageField.vue'
import CheckExtras from './CheckExtras.vue'
import CircumstanceFields from './CircumstanceFields.vue'
import EffectTicks from './EffectTicks.vue'
import { useEverybody } from './everybody'
import PoisonFields from './PoisonFields.vue'
import SideFields from './SideFields.vue'
import SituationPicker from './SituationPicker.vue'

/** `solo`: the sheet has chosen the roller, and the skill or the attribute. */
const { solo } = defineProps<{ solo?: boolean }>()
const check = useCheck()
const everybody = useEverybody()

const kinds = computed(() => optionsOf(CHECK_KINDS, (kind) => t(kind === 'poison' ? 'poison.poison' : `game.${kind}`)))
const difficulties = computed(() =>
  DIFFICULTIES[check.kind === 'skill' ? 'skill' : 'attribute'].map((value, index) => ({
    value,
    label: String(value),
    hint: t(`game.difficulty${index}` as MessageKey),
  })),
)
const groups = computed(() =>
  optionsOf([undefined, ...GROUP_KINDS], (kind) => t(kind ? `check.${kind}Group` : 'check.single')),
)
const rollers = computed(() => {
  const others = solo ? [] : check.setup.group ? check.candidates : everybody.chosen
  return [...others, ...(check.attempt ? [check.attempt.roller] : [])]
})

const hasCircumstances = computed(() => {
  const { circumstances = [], modifier, advantage, target, opposing, poison } = check.setup
  const hasOwnTarget = !opposing && !poison && !difficulties.value.some(({ value }) => value === target)
  // A szituáció is picked for its tables.
  const hasTables = check.hint !== '' && offeredTo(check.checkContext.rules, check.setup).tables.length > 0
  return Boolean(modifier || advantage) || hasOwnTarget || hasTables || circumstances.length > 0
})
const hasExtras = computed(() => {
  const { vallalas, substitute, series, then = [], attributes, social, mental } = check.setup
  const isSwitched = (social ?? mental) !== undefined
  return Boolean(vallalas || substitute || series || isSwitched) || then.length > 0 || attributes.length > 1
})

function setOpposed(isOpposed: boolean): void {
  const { skill, attributes } = check.setup
  check.change({ opposing: isOpposed ? { skill, attributes, called: [] } : undefined, then: [] })
}
</script>

<template>
  <section class="card stack setup" :aria-label="t('check.setup')">
    <SituationPicker v-if="!isSeat" />
    <ChoiceGroup
      v-if="!solo"
      bare
      class="small"
      :model-value="check.kind"
      :label="t('check.kind')"
      :options="kinds"
      @update:model-value="check.chooseKind"
    />
    <PoisonFields v-if="check.kind === 'poison'" />
    <SideFields
      v-else
      :side="check.setup"
      :blank="!check.isSet"
      :skill-label="check.kind === 'skill' && !solo ? t('check.pickSkill') : undefined"
      :attribute-label="t('game.attribute')"
      @change="check.change"
      @skill="check.chooseSkill"
    >
      <ChoiceGroup
        v-if="!check.setup.opposing"
        bare
        :columns="3"
        class="difficulty"
        :model-value="check.setup.target"
        :label="t('check.difficulty')"
        :options="difficulties"
        @update:model-value="check.change({ target: $event })"
      />
    </SideFields>
    <template v-if="check.isSet">
      <EffectTicks :side="check.setup" :rollers="rollers" @change="check.change" />
      <div v-if="check.kind !== 'poison' && !isSeat" class="row wrap small">
        <SelectField
          v-if="check.kind === 'skill' && !solo"
          bare
          class="grow"
          :model-value="check.setup.group"
          :label="t('check.whoRolls')"
          :options="groups"
          @update:model-value="check.change({ group: $event })"
        />
        <TickBox
          :model-value="check.setup.opposing !== undefined"
          :label="t('check.opposed')"
          @update:model-value="setOpposed"
        />
      </div>
      <TickBox
        v-if="check.setup.group && check.checkContext.rules.edition.checks.hasLeaders"
        class="small"
        :model-value="!check.setup.withoutLeader"
        :label="t('check.withLeader')"
        @update:model-value="check.change({ withoutLeader: !$event || undefined })"
      />
      <!-- Another skill starts with its folds closed. -->
      <div :key="check.setup.skill?.id ?? check.kind" class="stack tight">
        <FoldAway :label="t('check.circumstances')" :in-use="hasCircumstances">
          <CircumstanceFields
            v-if="check.kind !== 'poison'"
            :side="check.setup"
            @change="check.change({ circumstances: $event })"
          />
          <AdvantageField
            v-if="!isSeat"
            :model-value="check.setup.advantage"
            :label="t('check.advantage')"
            @update:model-value="check.change({ advantage: $event })"
          />
          <div class="row wrap bottom">
            <NumberField
              v-if="!check.setup.opposing"
              :model-value="check.setup.target"
              :label="t('check.target')"
              :scale="SCALES.target"
              @update:model-value="check.change({ target: $event })"
            />
            <NumberField
              v-if="!isSeat"
              :model-value="check.setup.modifier ?? 0"
              :label="t('check.modifier')"
              :scale="SCALES.modifier"
              @update:model-value="check.change({ modifier: $event })"
            />
          </div>
        </FoldAway>
        <FoldAway v-if="check.kind !== 'poison'" :label="t('check.more')" :in-use="hasExtras"><CheckExtras /></FoldAway>
      </div>
    </template>
  </section>
</template>

<style scoped>
.setup {
  gap: 0.45rem;
}

.setup :deep(.segments label) {
  padding-inline: 0.1rem;
}

.difficulty :deep(label) {
  font-weight: 600;
}

.difficulty :deep(small) {
  font-weight: 400;
}
</style>
