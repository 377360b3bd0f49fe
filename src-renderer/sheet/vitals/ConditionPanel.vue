<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Harm } from '@shared/game/health/damage'
import { afterHarm, afterHealing, withVeLoss } from '@shared/game/health/wounds'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { router } from '../../app/router'
import EffectTags from '../../effects/EffectTags.vue'
import { say, t } from '../../locales/index'
import type { CharacterRecipe } from '../../roster/characters'
import { showSzilank } from '../../szilank/actions'
import SheetButtons from '../../time/SheetButtons.vue'
import NumberField from '../../ui/NumberField.vue'
import StatValue from '../../ui/StatValue.vue'
import BlowForm from './BlowForm.vue'
import DangerBanner from './DangerBanner.vue'
import RestButton from './RestButton.vue'
import WoundGrid from './WoundGrid.vue'
import { changeOfWounds } from './wounding'

const { sheet } = defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ change: [change: CharacterRecipe]; check: [] }>()

const amount = ref(1)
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
  <div class="row">
    <StatValue large :label="t('table.maxEp')" :of="sheet.life.ep" />
    <WoundGrid :sheet="sheet" @change="emit('change', $event)" />
  </div>
  <EffectTags adds :owner="sheet" @change="emit('change', $event)" />
  <DangerBanner :sheet="sheet" @change="emit('change', $event)" @check="showCheck" />
  <div class="row wrap bottom">
    <NumberField v-model="amount" :label="t('table.boxes')" :scale="{ min: 1, max: 99 }" />
    <button type="button" class="button" data-repeats @click="hurt({ ep: amount })">{{ t('table.wound') }}</button>
    <button type="button" class="button" data-repeats @click="hurt({ fp: amount })">{{ t('table.tire') }}</button>
    <button type="button" class="button" :disabled="wounds.ep === 0" data-repeats @click="heal({ ep: amount })">
      {{ t('table.healEp') }}
    </button>
    <button type="button" class="button" :disabled="wounds.fp === 0" data-repeats @click="heal({ fp: amount })">
      {{ t('table.healFp') }}
    </button>
    <span class="small muted">{{ say(sheet.rules.edition.hints.healing) }}</span>
  </div>
  <SheetButtons :sheet="sheet" />
  <BlowForm :sheet="sheet" @harm="hurt" />
  <div class="row wrap bottom">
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
      :model-value="sheet.character.szilank"
      :label="t('sheet.szilankPoints')"
      :scale="SCALES.szilank"
      amount
      @update:model-value="setSzilank"
    />
    <button type="button" class="button" @click="showSzilank(sheet.character.id)">
      {{ t('szilank.spend') }}
    </button>
  </div>
</template>
