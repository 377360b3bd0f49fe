<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { afterHarm, afterHealing, type Harm } from '@shared/game/health/damage'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { router } from '../../app/router'
import { say, t } from '../../locales/index'
import NumberField from '../../ui/NumberField.vue'
import StatValue from '../../ui/StatValue.vue'
import BlowForm from './BlowForm.vue'
import DangerBanner from './DangerBanner.vue'
import WoundGrid from './WoundGrid.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ change: [changes: Partial<Pick<Character, 'wounds' | 'szilank'>>]; check: [] }>()

const amount = ref(1)
const wounds = computed(() => sheet.character.wounds)
const hurt = (harm: Partial<Harm>): void => emit('change', { wounds: afterHarm(sheet, harm) })
const heal = (harm: Partial<Harm>): void => emit('change', { wounds: afterHealing(wounds.value, harm) })

async function showCheck(): Promise<void> {
  emit('check')
  await router.push('/table/check')
}
</script>

<template>
  <div class="row">
    <StatValue large :label="t('table.maxEp')" :of="sheet.life.ep" />
    <WoundGrid :sheet="sheet" @change="emit('change', { wounds: $event })" />
  </div>
  <DangerBanner :sheet="sheet" @change="emit('change', { wounds: $event })" @check="showCheck" />
  <div class="row wrap bottom">
    <NumberField v-model="amount" :label="t('table.boxes')" :scale="{ min: 1, max: 99 }" />
    <button type="button" class="button" @click="hurt({ ep: amount })">{{ t('table.wound') }}</button>
    <button type="button" class="button" @click="hurt({ fp: amount })">{{ t('table.tire') }}</button>
    <button type="button" class="button" :disabled="wounds.ep === 0" @click="heal({ ep: amount })">
      {{ t('table.healEp') }}
    </button>
    <button type="button" class="button" :disabled="wounds.fp === 0" @click="heal({ fp: amount })">
      {{ t('table.healFp') }}
    </button>
    <span class="small muted">{{ say(sheet.rules.edition.hints.healing) }}</span>
  </div>
  <BlowForm :sheet="sheet" @harm="hurt" />
  <div class="row wrap bottom">
    <NumberField
      :model-value="wounds.veLoss"
      :label="t('table.veLoss')"
      :scale="SCALES.wounds"
      @update:model-value="emit('change', { wounds: { ...wounds, veLoss: $event } })"
    />
    <button type="button" class="button" :disabled="wounds.veLoss === 0" @click="heal({ veLoss: wounds.veLoss })">
      {{ t('table.rest') }}
    </button>
    <span class="grow" />
    <NumberField
      :model-value="sheet.character.szilank"
      :label="t('sheet.szilankPoints')"
      :scale="SCALES.szilank"
      @update:model-value="emit('change', { szilank: $event })"
    />
    <button
      type="button"
      class="button"
      :disabled="sheet.character.szilank === 0"
      @click="emit('change', { szilank: sheet.character.szilank - 1 })"
    >
      {{ t('table.spendSzilank') }}
    </button>
  </div>
</template>
