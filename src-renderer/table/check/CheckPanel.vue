<script setup lang="ts">
import { computed } from 'vue'
import { GROUP_KINDS } from '@shared/game/checks/check-rules'
import { DIFFICULTIES } from '@shared/game/checks/rolls'
import { t, type MessageKey } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import FoldAway from '../../ui/FoldAway.vue'
import { optionsOf } from '../../ui/options'
import TickBox from '../../ui/TickBox.vue'
import { useCheck } from '../check'
import AdvantageField from '../dice/AdvantageField.vue'
import PanelColumns from '../PanelColumns.vue'
import BestTeams from './BestTeams.vue'
import CheckExtras from './CheckExtras.vue'
import CheckResult from './CheckResult.vue'
import OpponentFields from './OpponentFields.vue'
import SideFields from './SideFields.vue'
import SituationPicker from './SituationPicker.vue'

/** `solo`: one narrow column for one character, with the answer on top and nothing about the party. */
defineProps<{ solo?: boolean }>()
const check = useCheck()

const difficulties = computed(() =>
  DIFFICULTIES[check.kind].map((value, index) => ({
    value,
    label: String(value),
    hint: t(`game.difficulty${index}` as MessageKey),
  })),
)
const groups = computed(() =>
  optionsOf([undefined, ...GROUP_KINDS], (kind) => t(kind ? `check.${kind}Group` : 'check.single')),
)

const hasExtras = computed(() => {
  const { modifier, vallalas, substitute, series, then = [], attributes, social, mental } = check.setup
  const isSwitched = (social ?? mental) !== undefined
  return Boolean(modifier || vallalas || substitute || series || isSwitched) || then.length > 0 || attributes.length > 1
})
const missing = computed((): MessageKey => {
  if (!check.isSet) return check.kind === 'skill' ? 'check.start' : 'check.startAttribute'
  return check.isReady ? 'check.nobody' : 'check.noOpponent'
})

function setOpposed(isOpposed: boolean): void {
  const { skill, attributes } = check.setup
  check.change({ opposing: isOpposed ? { skill, attributes, called: [] } : undefined, then: [] })
}
</script>

<template>
  <PanelColumns :solo="solo">
    <section class="card stack setup" :aria-label="t('check.setup')">
      <div class="row picker"><SituationPicker /></div>
      <p v-if="check.hint" class="banner small">{{ check.hint }}</p>
      <div class="row wrap">
        <ChoiceGroup
          bare
          class="grow small"
          :model-value="check.kind"
          :label="t('check.kind')"
          :options="optionsOf(['skill', 'attribute'] as const, (kind) => t(`game.${kind}`))"
          @update:model-value="check.chooseKind"
        />
        <TickBox
          v-if="check.isSet"
          :model-value="check.setup.opposing !== undefined"
          :label="t('check.opposed')"
          @update:model-value="setOpposed"
        />
      </div>
      <SideFields
        :side="check.setup"
        :blank="!check.isSet"
        :skill-label="check.kind === 'skill' ? t('check.pickSkill') : undefined"
        :attribute-label="t('game.attribute')"
        @change="check.change"
        @skill="check.chooseSkill"
      >
        <ChoiceGroup
          v-if="!check.setup.opposing"
          bare
          class="difficulty"
          :model-value="check.setup.target"
          :label="t('check.difficulty')"
          :options="difficulties"
          @update:model-value="check.change({ target: $event })"
        />
      </SideFields>
      <template v-if="check.isSet">
        <AdvantageField
          :model-value="check.setup.advantage"
          :label="t('check.advantage')"
          @update:model-value="check.change({ advantage: $event })"
        />
        <template v-if="check.kind === 'skill' && !solo">
          <ChoiceGroup
            bare
            class="small"
            :model-value="check.setup.group"
            :label="t('check.whoRolls')"
            :options="groups"
            @update:model-value="check.change({ group: $event })"
          />
          <TickBox
            v-if="check.setup.group && check.checkContext.rules.edition.checks.hasLeaders"
            :model-value="!check.setup.withoutLeader"
            :label="t('check.withLeader')"
            @update:model-value="check.change({ withoutLeader: !$event || undefined })"
          />
        </template>
        <FoldAway :label="t('check.more')" :in-use="hasExtras"><CheckExtras /></FoldAway>
      </template>
    </section>
    <template #answer>
      <OpponentFields v-if="check.setup.opposing" :class="{ below: solo }" :side="check.setup.opposing" />
      <CheckResult v-if="check.attempt" :attempt="check.attempt" />
      <p v-else class="banner">{{ t(missing) }}</p>
      <BestTeams
        v-if="!solo && check.skillCheck && !check.setup.group && !check.setup.opposing"
        :setup="check.skillCheck"
      />
    </template>
  </PanelColumns>
</template>

<style scoped>
.setup {
  gap: 0.4rem;
}

.picker {
  gap: 0;
}

.setup .banner {
  padding: 0.2rem 0.5rem;
}

.setup :deep(.segments label) {
  padding-inline: 0.1rem;
}

.difficulty :deep(small) {
  font-size: 0.7rem;
}

/* A long list of fortélyok gives way to the modifier tables in a low window. */
.setup:has(.tables) :deep(fieldset > .ticks) {
  max-height: max(5.6rem, 100vh - 42.5rem);
  overflow-y: auto;
}

.below {
  order: 1;
}
</style>
