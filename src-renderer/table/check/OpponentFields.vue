<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { SCALES } from '@shared/game/scales'
import type { Side } from '@shared/game/table/schema'
import { t } from '../../locales/index'
import FoldAway from '../../ui/FoldAway.vue'
import NumberField from '../../ui/NumberField.vue'
import CharacterPicker from '../CharacterPicker.vue'
import { sideWithSkill, useCheck } from '../check'
import AdvantageField from '../dice/AdvantageField.vue'
import CheckKinds from './CheckKinds.vue'
import CircumstanceFields from './CircumstanceFields.vue'
import EffectTicks from './EffectTicks.vue'
import FortelyTicks from './FortelyTicks.vue'
import SideFields from './SideFields.vue'

const { side } = defineProps<{ side: Side }>()
const check = useCheck()
const change = (changes: Partial<Side>): void => check.change({ opposing: { ...side, ...changes } })
</script>

<template>
  <section class="card stack opponent" :aria-label="t('check.opponent')">
    <div class="row">
      <h2 class="danger">
        <Swords />
        {{ t('check.opponent') }}
      </h2>
      <CharacterPicker
        class="grow"
        :model-value="check.opponent?.id"
        :label="t('check.pickOpponent')"
        @update:model-value="check.keep({ opponentId: $event, opponentBase: undefined })"
      />
    </div>
    <SideFields
      v-if="check.opponent"
      compact
      :side="side"
      :skill-label="check.kind === 'skill' ? t('check.opponentSkill') : undefined"
      :attribute-label="t('check.opponentAttribute')"
      @change="change"
      @skill="check.change({ opposing: sideWithSkill(side, $event) })"
    />
    <template v-else-if="check.opponentBase !== undefined">
      <NumberField
        :model-value="check.opponentBase"
        :label="t('check.opponentBase')"
        :scale="SCALES.modifier"
        @update:model-value="check.keep({ opponentBase: $event })"
      />
      <CircumstanceFields :side="side" @change="change({ circumstances: $event })" />
    </template>
    <button v-else type="button" class="link small" @click="check.keep({ opponentBase: 0 })">
      {{ t('check.onlyNumber') }}
    </button>
    <EffectTicks v-if="check.opponent" :side="side" :rollers="[check.opponent]" @change="change" />
    <FoldAway
      v-if="check.opponent || (check.isReady && check.checkContext.rules.edition.checks.hasAdvantage)"
      :label="t('check.opponentMore')"
      :in-use="Boolean(side.modifier || side.advantage)"
    >
      <CheckKinds v-if="check.opponent" :side="side" @change="change" />
      <FortelyTicks v-if="check.opponent" :side="side" @change="change({ called: $event })" />
      <NumberField
        v-if="check.opponent"
        :model-value="side.modifier ?? 0"
        :label="t('check.opponentModifier')"
        :scale="SCALES.modifier"
        @update:model-value="change({ modifier: $event })"
      />
      <AdvantageField
        :model-value="side.advantage"
        :label="t('check.opponentAdvantage')"
        @update:model-value="change({ advantage: $event })"
      />
    </FoldAway>
  </section>
</template>

<style scoped>
.opponent {
  gap: 0.3rem;
  border-left: 3px solid var(--danger);
}

h2 {
  flex: none;
  font-size: 1.08rem;
}
</style>
