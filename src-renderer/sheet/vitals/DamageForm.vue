<script setup lang="ts">
// Damage and healing for one character. The SP that an attacker calls out is turned into ÉP and VÉ loss.
import { computed, ref } from 'vue'
import type { SfeType } from '@shared/game/catalog/armoury'
import { DAMAGE_TYPES } from '@shared/game/catalog/vocabulary'
import { SARKANY_OKOL, harmOf, protectionOf, type Harm } from '@shared/game/health/damage'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { describeHarm } from '@shared/wording/log'
import type { AmountUnit } from '../../harm/amount'
import AmountForm from '../../harm/AmountForm.vue'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ damage: [harm: Partial<Harm>]; heal: [healing: Partial<Harm>] }>()

const amount = ref(0)
const unit = ref<AmountUnit>('ep')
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
      sp: amount.value,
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
  <AmountForm
    v-model:amount="amount"
    v-model:unit="unit"
    :blow="hit.harm"
    @damage="emit('damage', $event)"
    @heal="emit('heal', $event)"
  />
  <div v-if="unit === 'sp'" class="row wrap bottom blow">
    <SelectField
      v-if="sheet.sfe || edition.health.typeBonus || protection.undead"
      v-model="type"
      :label="t('harm.type')"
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
    <p v-if="amount > 0" class="outcome" role="status">
      <b>{{ describeHarm(hit.harm) }}</b>
      <span class="muted">
        {{ t('table.netSp') }}
        <ExplainedValue :label="t('table.netSp')" :of="hit.net" />
      </span>
    </p>
  </div>
</template>

<style scoped>
.blow {
  flex-basis: 100%;
  padding: 0.4rem 0.6rem;
  border-radius: 6px;
  background: var(--sunken);
}

.outcome {
  display: flex;
  flex-basis: 100%;
  align-items: baseline;
  gap: 0.75rem;
}

.outcome b {
  color: var(--danger);
  font-size: 1.3rem;
}
</style>
