<script setup lang="ts">
import { fokOf } from '@shared/game/character/knowledge'
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import SectionCard from '../../ui/SectionCard.vue'
import StatValue from '../../ui/StatValue.vue'
import TickBox from '../../ui/TickBox.vue'
import FieldProblems from '../FieldProblems.vue'
import { useSheet } from '../open-sheet'

const { character, sheet, edit, problemsAt, waivedAt } = useSheet()
</script>

<template>
  <SectionCard :title="t('combat.modifiers')">
    <template #aside>
      <span class="small muted">
        {{ t('combat.modifiersHint', { kp: sheet.rules.edition.tables.kpPerModifierPoint }) }}
      </span>
    </template>
    <div class="row wrap bottom">
      <div class="row" data-field="hm">
        <NumberField
          v-for="value in ['te', 've'] as const"
          :key="value"
          :model-value="character.hm[value]"
          :label="t(value === 'te' ? 'combat.hmTe' : 'combat.hmVe')"
          :scale="SCALES.modifierPoints"
          :warn="problemsAt('hm').length > 0"
          :waived="waivedAt('hm').length > 0"
          :data-control="value"
          @update:model-value="edit((draft) => (draft.hm[value] = $event))"
        />
      </div>
      <NumberField
        data-field="cm"
        :model-value="character.cm"
        label="CM"
        :scale="SCALES.modifierPoints"
        :warn="problemsAt('cm').length > 0"
        :waived="waivedAt('cm').length > 0"
        @update:model-value="edit((draft) => (draft.cm = $event))"
      />
      <TickBox
        v-if="fokOf(character, 'harci-akrobatika') > 0"
        :model-value="!character.withoutAcrobatics"
        :label="t('combat.useAcrobatics')"
        @update:model-value="edit((draft) => (draft.withoutAcrobatics = !$event || undefined))"
      />
      <span class="grow" />
      <StatValue :label="t('game.manoverBase')" :of="sheet.manover.base" />
      <StatValue :label="t('game.manoverPoints')" :of="sheet.manover.points" />
    </div>
    <FieldProblems field="hm" />
    <FieldProblems field="cm" />
  </SectionCard>
</template>
