<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { remainingEp } from '@shared/game/health/boxes'
import type { CombatValues } from '@shared/game/table/combat-values'
import { isSeat } from '../../app/bridge'
import { showDialog } from '../../app/dialogs'
import { view } from '../../device/view'
import { t } from '../../locales/index'
import { stateLabel } from '../vitals/wound-labels'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import type { Option } from '../../ui/options'
import { useSheet } from '../open-sheet'
import RestButton from '../vitals/RestButton.vue'
import WoundGrid from '../vitals/WoundGrid.vue'
import PlaySection from './PlaySection.vue'
import SzilankPoints from './SzilankPoints.vue'

defineProps<{ combatValues: CombatValues }>()

const { character, sheet, edit } = useSheet()
const wounds = computed(() => character.value.wounds)
const isHurt = computed(() => sheet.value.life.condition !== 'unhurt')
const MARKS = [
  { value: 'ep', label: 'ÉP' },
  { value: 'fp', label: 'FP' },
] satisfies Option<'ep' | 'fp'>[]
/** A phone has no Shift. */
const marking = shallowRef<'ep' | 'fp'>('ep')
const showCondition = (): Promise<void> =>
  showDialog(import('../../table/overview/ConditionDialog.vue'), { id: character.value.id })
</script>

<template>
  <PlaySection class="leading" :title="t('sheet.life')">
    <template #aside>
      <button type="button" class="link small" @click="showCondition">{{ t('play.condition') }}</button>
      <ChoiceGroup v-if="isSeat" v-model="marking" bare :label="t('play.marks')" :options="MARKS" />
    </template>
    <div class="row top vitals first">
      <div>
        <p class="caption">ÉP · {{ stateLabel(sheet) }}</p>
        <ExplainedValue class="great" :class="{ danger: isHurt }" label="ÉP" :of="remainingEp(sheet)" />
        <span class="muted">
          /
          <ExplainedValue :label="t('table.maxEp')" :of="sheet.life.ep" />
        </span>
      </div>
      <div>
        <p class="caption">{{ t('play.currentVe') }}</p>
        <ExplainedValue
          class="great"
          :class="{ danger: wounds.veLoss > 0 }"
          :label="t('play.currentVe')"
          :of="view.turn?.ve ?? combatValues.ve"
        />
      </div>
      <SzilankPoints />
    </div>
    <RestButton class="compact" :wounds="wounds" @change="edit" />
    <WoundGrid class="small" :sheet="sheet" :marking="marking" @change="edit" />
    <slot />
  </PlaySection>
</template>

<style scoped>
.vitals {
  justify-content: space-between;
}

.great {
  font-size: 2.4rem;
  font-weight: 600;
  line-height: 1;
}

@container play (width < 34rem) {
  .great {
    font-size: 3rem;
  }
}
</style>
