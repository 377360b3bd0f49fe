<script setup lang="ts">
import { computed } from 'vue'
import { remainingEp } from '@shared/game/health/boxes'
import type { Harm } from '@shared/game/health/damage'
import { afterHarm, afterHealing, withVeLoss } from '@shared/game/health/wounds'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { isSeat } from '../../app/bridge'
import { router } from '../../app/router'
import EffectTags from '../../effects/EffectTags.vue'
import { say, t } from '../../locales/index'
import type { CharacterRecipe } from '../../roster/characters'
import { showSzilank } from '../../szilank/actions'
import { stateLabel } from './wound-labels'
import SheetButtons from '../../time/SheetButtons.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import NumberField from '../../ui/NumberField.vue'
import DamageForm from './DamageForm.vue'
import DangerBanner from './DangerBanner.vue'
import RestButton from './RestButton.vue'
import StatusToggles from './StatusToggles.vue'
import WoundGrid from './WoundGrid.vue'
import { changeOfWounds } from './wounding'

const { sheet } = defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ change: [change: CharacterRecipe]; check: [] }>()

const wounds = computed(() => sheet.character.wounds)
const hurt = (harm: Partial<Harm>): void =>
  emit(
    'change',
    changeOfWounds(sheet, (now) => afterHarm(now, harm)),
  )
const heal = (harm: Partial<Harm>): void =>
  emit(
    'change',
    changeOfWounds(sheet, ({ character }) => afterHealing(character.wounds, harm)),
  )
const setVeLoss = (veLoss: number): void => emit('change', (draft) => (draft.wounds = withVeLoss(draft.wounds, veLoss)))
const setSzilank = (szilank: number): void => emit('change', (draft) => (draft.szilank = szilank))

async function showCheck(): Promise<void> {
  emit('check')
  await router.push('/table/check')
}
</script>

<template>
  <div class="row wrap life">
    <div class="left">
      <p class="caption">ÉP · {{ stateLabel(sheet) }}</p>
      <ExplainedValue
        class="great"
        :class="{ danger: wounds.ep + wounds.fp > 0 }"
        :label="t('harm.epLeft')"
        :of="remainingEp(sheet)"
      />
      <span class="muted">
        /
        <ExplainedValue :label="t('table.maxEp')" :of="sheet.life.ep" />
      </span>
    </div>
    <DamageForm :sheet="sheet" @damage="hurt" @heal="heal" />
  </div>
  <DangerBanner :sheet="sheet" :without-check="isSeat" @change="emit('change', $event)" @check="showCheck" />
  <WoundGrid :sheet="sheet" @change="emit('change', $event)" />
  <div v-if="!isSeat" class="stack tight part">
    <p class="caption">{{ t('harm.effects') }}</p>
    <StatusToggles :owner="sheet" @change="emit('change', $event)" />
    <EffectTags adds :owner="sheet" @change="emit('change', $event)" />
  </div>
  <div class="row wrap bottom part">
    <NumberField
      :model-value="wounds.veLoss"
      :label="t('table.veLoss')"
      :scale="SCALES.wounds"
      amount
      @update:model-value="setVeLoss"
    />
    <RestButton :wounds="wounds" @change="emit('change', $event)" />
    <span class="grow" />
    <NumberField
      v-if="!isSeat"
      :model-value="sheet.character.szilank"
      :label="t('sheet.szilankPoints')"
      :scale="SCALES.szilank"
      amount
      @update:model-value="setSzilank"
    />
    <button v-if="!isSeat" type="button" class="button" @click="showSzilank(sheet.character.id)">
      {{ t('szilank.spend') }}
    </button>
  </div>
  <div class="row wrap">
    <SheetButtons v-if="!isSeat" :sheet="sheet" />
    <span class="small muted">{{ say(sheet.rules.edition.hints.healing) }}</span>
  </div>
</template>

<style scoped>
.left {
  flex: auto;
}

.great {
  font-size: 3rem;
  font-weight: 600;
  line-height: 1;
}

.life > :deep(.amount-form) {
  font-size: 1.1rem;
}

.part {
  padding-top: 0.6rem;
  border-top: 1px solid var(--line);
}

@media (width < 34rem) {
  .life > :deep(.amount-form) {
    display: grid;
    flex: 1 0 100%;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  .life :deep(.amount-form .box) {
    align-self: stretch;
  }

  .life :deep(.amount-form .box > input) {
    flex: 1;
  }
}
</style>
