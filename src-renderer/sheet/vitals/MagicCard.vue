<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf } from '@shared/core/keys'
import { grantedSkills } from '@shared/game/character/knowledge'
import { auraRollOf } from '@shared/game/magic/casting-checks'
import { chanceText, say, t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import StatValue from '../../ui/StatValue.vue'
import { auraLabel, castingLabel } from './magic-labels'
import { useSheet } from '../open-sheet'

const { sheet } = useSheet()
const magic = computed(() => sheet.value.magic)

const steps = computed(() =>
  magic.value.auraSteps.map(({ target: step, aura }) => ({
    step,
    aura,
    chance: auraRollOf(sheet.value, step)?.chance ?? 0,
  })),
)
</script>

<template>
  <SectionCard :title="t('sheet.resistances')">
    <div class="stats">
      <StatValue large :label="auraLabel(magic)" :of="magic.aura" />
      <StatValue v-if="magic.auraBase" :label="t('sheet.auraBase')" :of="magic.auraBase" />
      <StatValue
        v-for="[kind, resistance] in entriesOf(magic.resistance)"
        :key="kind"
        :label="t(`sheet.${kind}Resistance`)"
        :of="resistance"
      />
      <StatValue with-sign :label="t('sheet.auraRoll')" :of="magic.auraRoll" />
      <StatValue with-sign :label="t('sheet.poison')" :of="magic.poison" />
    </div>
    <table class="table small">
      <tbody>
        <tr>
          <th scope="row">{{ t('sheet.auraStep') }}</th>
          <td v-for="{ step } in steps" :key="step" class="number">{{ step }}</td>
        </tr>
        <tr>
          <th scope="row">Aura</th>
          <td v-for="{ step, aura } in steps" :key="step" class="number">{{ aura }}</td>
        </tr>
        <tr>
          <th scope="row">{{ t('check.chance') }}</th>
          <td v-for="{ step, chance } in steps" :key="step" class="number" :class="{ muted: chance === 0 }">
            {{ chanceText(chance) }}
          </td>
        </tr>
      </tbody>
    </table>
  </SectionCard>
  <SectionCard
    :title="t('sheet.magic')"
    :hint="say(sheet.rules.edition.hints[magic.casting || magic.pszi ? 'magic' : 'noMagic'])"
  >
    <div class="stats">
      <StatValue
        v-for="[value, figure] in entriesOf(magic.casting ?? {})"
        :key="value"
        :label="castingLabel(value)"
        :of="figure"
      />
      <StatValue v-if="magic.pszi" with-sign :label="t('sheet.psziRoll')" :of="magic.pszi" />
    </div>
    <p v-for="{ id, name, level } in grantedSkills(sheet)" :key="id">{{ t('sheet.granted', { name, level }) }}</p>
  </SectionCard>
</template>

<style scoped>
/* Its rows become columns. */
@container tab (width < 36rem) {
  tbody {
    display: grid;
    grid-template-columns: repeat(3, auto);
  }

  .table tbody tr {
    display: grid;
    border: 0;
  }

  .table th {
    text-align: right;
    white-space: nowrap;
  }
}
</style>
