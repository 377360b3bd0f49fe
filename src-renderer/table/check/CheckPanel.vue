<script setup lang="ts">
import { computed } from 'vue'
import { GROUP_KINDS } from '@shared/game/checks/check-rules'
import { DIFFICULTIES } from '@shared/game/checks/rolls'
import { t, type MessageKey } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import TickBox from '../../ui/TickBox.vue'
import { useCheck } from '../check'
import AdvantageField from '../dice/AdvantageField.vue'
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

function setOpposed(isOpposed: boolean): void {
  const { skill, attributes } = check.setup
  check.change({ opposing: isOpposed ? { skill, attributes, called: [] } : undefined, then: [] })
}
</script>

<template>
  <div class="columns panel" :class="{ solo }">
    <div class="stack">
      <section class="card stack setup" :aria-label="t('check.setup')">
        <div class="row">
          <ChoiceGroup
            bare
            class="kind"
            :model-value="check.kind"
            :label="t('check.kind')"
            :options="optionsOf(['skill', 'attribute'] as const, (kind) => t(`game.${kind}`))"
            @update:model-value="check.chooseKind"
          />
          <SituationPicker />
        </div>
        <p v-if="check.hint" class="banner small">{{ check.hint }}</p>
        <SideFields
          :side="check.setup"
          :skill-label="check.kind === 'skill' ? t('check.pickSkill') : undefined"
          :attribute-label="t('game.attribute')"
          @change="check.change"
          @skill="check.chooseSkill"
        >
          <ChoiceGroup
            v-if="!check.setup.opposing"
            bare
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
          <div class="row wrap">
            <ChoiceGroup
              v-if="check.kind === 'skill' && !solo"
              bare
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
            <TickBox
              v-if="check.setup.group && check.staging.rules.edition.checks.hasLeaders"
              :model-value="!check.setup.withoutLeader"
              :label="t('check.withLeader')"
              @update:model-value="check.change({ withoutLeader: !$event || undefined })"
            />
          </div>
          <CheckExtras />
        </template>
      </section>
      <OpponentFields v-if="check.setup.opposing" :side="check.setup.opposing" />
    </div>
    <div class="stack">
      <CheckResult v-if="check.attempt" :attempt="check.attempt" />
      <p v-else class="banner">{{ t(check.isSet ? 'check.nobody' : 'check.start') }}</p>
      <BestTeams
        v-if="!solo && check.skillCheck && !check.setup.group && !check.setup.opposing"
        :setup="check.skillCheck"
      />
    </div>
  </div>
</template>

<style scoped>
.panel {
  --column: 28rem;
}

.solo {
  grid-template-columns: minmax(0, 1fr);
}

.solo > :last-child {
  order: -1;
}

.setup {
  gap: 0.5rem;
}

.kind {
  flex: none;
}
</style>
