<script setup lang="ts">
import { SCALES } from '@shared/game/scales'
import type { Side } from '@shared/game/table/schema'
import { t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import SectionCard from '../../ui/SectionCard.vue'
import CharacterPicker from '../CharacterPicker.vue'
import { sideWithSkill, useCheck } from '../check'
import AdvantageField from '../dice/AdvantageField.vue'
import SideFields from './SideFields.vue'

const { side } = defineProps<{ side: Side }>()
const check = useCheck()
const change = (changes: Partial<Side>): void => check.change({ opposing: { ...side, ...changes } })
</script>

<template>
  <SectionCard :title="t('check.opponent')">
    <div class="row bottom">
      <CharacterPicker
        :model-value="check.opponent?.id"
        @update:model-value="check.keep({ opponentId: $event })"
        class="grow"
        :label="t('check.pickOpponent')"
      />
      <NumberField
        v-if="check.opponent"
        :model-value="side.modifier ?? 0"
        :label="t('check.opponentModifier')"
        :scale="SCALES.modifier"
        @update:model-value="change({ modifier: $event })"
      />
      <NumberField
        v-else
        :model-value="check.opponentBase"
        @update:model-value="check.keep({ opponentBase: $event })"
        :label="t('check.opponentBase')"
        :scale="SCALES.modifier"
      />
    </div>
    <AdvantageField
      :model-value="side.advantage"
      :label="t('check.opponentAdvantage')"
      @update:model-value="change({ advantage: $event })"
    />
    <SideFields
      v-if="check.opponent"
      :side="side"
      :skill-label="check.kind === 'skill' ? t('check.opponentSkill') : undefined"
      :attribute-label="t('check.opponentAttribute')"
      @change="change"
      @skill="check.change({ opposing: sideWithSkill(side, $event) })"
    />
  </SectionCard>
</template>
