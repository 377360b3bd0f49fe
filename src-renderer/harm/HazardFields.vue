<script setup lang="ts">
// The figures of a fall, a burn or a bruise: the book's choices where it has them, and the KM's numbers elsewhere.
import { computed } from 'vue'
import { BURNS, PACES } from '@shared/game/health/hazard-rules'
import type { Hazard } from '@shared/game/health/hazards'
import { SCALES } from '@shared/game/scales'
import { useRules } from '../app/rules'
import { signed, t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import TickBox from '../ui/TickBox.vue'

/** k100's lorol_leeses: the k6 of ÉP. */
const DICE = { failedDice: { min: 1, max: 4 }, passedDice: { min: 0, max: 1 } }

defineProps<{ hasRiders: boolean }>()
const hazard = defineModel<Hazard>({ required: true })
const { hazards } = useRules().edition.health

const burns = computed(() =>
  BURNS.map((value) => ({ value, label: t(`harm.${value}`), hint: `k20 ${signed(hazards?.burnSp[value] ?? 0)}` })),
)
const paces = computed(() => optionsOf(PACES, (pace) => t(`harm.${pace}`)))
</script>

<template>
  <div v-if="hazards && hazard.cause === 'burn'" class="stack tight">
    <ChoiceGroup v-model="hazard.burn" :label="t('harm.burning')" :options="burns" />
    <p class="small muted">{{ t('harm.burnHint') }}</p>
  </div>
  <div v-else-if="hazard.cause !== 'mount'" class="row wrap bottom">
    <template v-if="hazards && hazard.cause === 'fall'">
      <NumberField v-model="hazard.metres" data-first :label="t('harm.metres')" :scale="SCALES.metres" />
      <NumberField v-model="hazard.sp" :label="t('harm.ground')" :scale="SCALES.weaponValue" />
    </template>
    <NumberField v-else v-model="hazard.sp" data-first :label="t('harm.addedSp')" :scale="SCALES.weaponValue" />
    <TickBox v-model="hazard.armourCounts" :label="t('harm.armourCounts')" />
  </div>
  <div
    v-if="hazard.cause === 'mount' || hasRiders"
    class="row wrap bottom"
    role="group"
    :aria-label="t('harm.ifThrown')"
  >
    <template v-if="hazards">
      <ChoiceGroup v-model="hazard.pace" :label="t('harm.pace')" :options="paces" />
      <NumberField v-model="hazard.flyingAt" :label="t('harm.flyingAt')" :scale="SCALES.metres" />
      <NumberField v-model="hazard.harder" :label="t('harm.harder')" :scale="{ min: -6, max: 9 }" />
    </template>
    <template v-else>
      <NumberField
        v-if="hazard.cause !== 'mount'"
        v-model="hazard.saddleTarget"
        :label="t('harm.saddleTarget')"
        :scale="SCALES.target"
      />
      <NumberField v-model="hazard.landingTarget" :label="t('harm.landingTarget')" :scale="SCALES.target" />
      <NumberField
        v-for="(scale, key) in DICE"
        :key="key"
        v-model="hazard[key]"
        :label="t(`harm.${key}`)"
        :scale="scale"
      />
    </template>
  </div>
</template>
