<script setup lang="ts">
// Turns the SP that an attacker calls out into ÉP and VÉ loss.
import { computed, ref } from 'vue'
import { harmOf, netSp, type Harm } from '@shared/game/health/damage'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { SFE_TYPES, type SfeType } from '@shared/k100/catalog/armour'
import { wornArmour } from '@shared/k100/melee/armour'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { harmLabel } from '../labels'

const { sheet } = defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ harm: [harm: Harm] }>()

const sp = ref(10)
const type = ref<SfeType>('V')
const atutes = ref(0)
const covered = ref(true)
const fumbled = ref(false)
const brawl = ref(false)

const armour = computed(() => (wornArmour(sheet.character) ? sheet.armour : undefined))
const net = computed(() =>
  netSp(
    sp.value,
    covered.value ? (armour.value?.sfe[type.value].total ?? 0) : 0,
    atutes.value,
    t(`game.${type.value}`),
  ),
)
const harm = computed(() =>
  harmOf({ sp: net.value.total, fumbled: fumbled.value, brawl: brawl.value }, sheet.character),
)
</script>

<template>
  <div class="row wrap bottom">
    <NumberField v-model="sp" :label="t('table.spTaken')" :scale="SCALES.weaponValue" />
    <template v-if="armour">
      <SelectField
        v-model="type"
        :label="t('combat.damage')"
        :options="optionsOf(SFE_TYPES, (id) => t(`game.${id}`))"
      />
      <NumberField v-model="atutes" :label="t('game.atutes')" :scale="{ min: 0, max: SCALES.weaponValue.max }" />
      <TickBox v-model="covered" :label="t('table.covered', { cover: armour.cover.total })" />
    </template>
    <TickBox v-model="fumbled" :label="t('table.fumbled')" />
    <TickBox v-model="brawl" :label="t('table.brawl')" />
  </div>
  <div class="row">
    <button type="button" class="button primary" @click="emit('harm', harm)">
      {{ t('table.mark', { harm: harmLabel(harm) }) }}
    </button>
    <span class="muted">
      {{ t('table.netSp') }}
      <ExplainedValue :label="t('table.netSp')" :of="net" />
    </span>
  </div>
</template>
