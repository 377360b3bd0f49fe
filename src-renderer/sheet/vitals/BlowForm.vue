<script setup lang="ts">
// Turns the SP that an attacker calls out into ÉP and VÉ loss.
import { computed, ref } from 'vue'
import type { SfeType } from '@shared/game/catalog/armoury'
import { DAMAGE_TYPES } from '@shared/game/catalog/vocabulary'
import { SARKANY_OKOL, harmOf, protectionOf, type Harm } from '@shared/game/health/damage'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { describeHarm } from '@shared/wording/log'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ harm: [harm: Harm] }>()

const sp = ref(10)
const type = ref<SfeType>('V')
const atutes = ref(0)
const covered = ref(true)
const fumbled = ref(false)
const brawl = ref(false)
const fistFok = ref(0)
const curved = ref(false)
const doubleSfe = ref(false)
const ero = ref(0)
const severs = ref(false)
const fire = ref(false)

const edition = computed(() => sheet.rules.edition)
const protection = computed(() => protectionOf(sheet, type.value))
const asked = computed(() => protection.value.undead && edition.value.health.undead.dependsOn[type.value])
const hit = computed(() =>
  harmOf(
    edition.value,
    {
      sp: sp.value,
      type: type.value,
      atutes: atutes.value,
      curved: curved.value,
      doubleSfe: doubleSfe.value,
      pastArmour: !covered.value,
      fumbled: fumbled.value,
      brawl: brawl.value,
      fistFok: fistFok.value,
      ero: ero.value,
      severs: severs.value,
      fire: fire.value && asked.value === 'fire',
    },
    protection.value,
    sheet.character,
  ),
)
</script>

<template>
  <div class="row wrap bottom">
    <NumberField v-model="sp" :label="t('table.spTaken')" :scale="SCALES.weaponValue" />
    <SelectField
      v-if="sheet.sfe || edition.health.typeBonus || protection.undead"
      v-model="type"
      :label="t('combat.damage')"
      :options="optionsOf([...DAMAGE_TYPES, 'energy' as const], (id) => t(`game.${id}`))"
    />
    <template v-if="sheet.sfe">
      <NumberField v-model="atutes" :label="t('game.atutes')" :scale="{ min: 0, max: SCALES.weaponValue.max }" />
      <TickBox
        v-model="covered"
        :label="edition.health.rollsForCover ? t('table.covered', { cover: protection.cover }) : t('table.sfeCounts')"
      />
      <TickBox v-model="doubleSfe" :label="t('combat.doubleSfe')" />
    </template>
    <NumberField v-if="asked === 'ero'" v-model="ero" :label="t('combat.ero')" :scale="SCALES.weaponValue" />
    <TickBox v-if="asked === 'severs'" v-model="severs" :label="t('combat.severs')" />
    <TickBox v-if="asked === 'fire'" v-model="fire" :label="t('combat.fire')" />
    <TickBox v-if="!protection.structure" v-model="curved" :label="t('combat.curved')" />
    <TickBox v-if="edition.health.hasFumbles" v-model="fumbled" :label="t('table.fumbled')" />
    <TickBox v-model="brawl" :label="t('table.brawl')" />
    <NumberField
      v-if="brawl && sheet.rules.fortelyok.get(SARKANY_OKOL)"
      v-model="fistFok"
      :label="t('combat.fistFok')"
      :scale="{ min: 0, max: 3 }"
    />
  </div>
  <div class="row">
    <button type="button" class="button primary" @click="emit('harm', hit.harm)">
      {{ t('table.mark', { harm: describeHarm(hit.harm) }) }}
    </button>
    <span class="muted">
      {{ t('table.netSp') }}
      <ExplainedValue :label="t('table.netSp')" :of="hit.net" />
    </span>
  </div>
</template>
