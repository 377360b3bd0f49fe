<script setup lang="ts">
import { computed } from 'vue'
import { odds } from '@shared/core/dice'
import { SKILL_DIE } from '@shared/game/checks/rolls'
import { AURA_STEPS, auraBonus } from '@shared/k100/character/magic'
import { percent, t } from '../../locales/index'
import SectionCard from '../../ui/SectionCard.vue'
import StatValue from '../../ui/StatValue.vue'
import { useSheet } from '../open-sheet'

const { sheet } = useSheet()
const magic = computed(() => sheet.value.magic)

const steps = computed(() =>
  AURA_STEPS.map((step) => ({
    step,
    aura: magic.value.auraBase.total + auraBonus(step),
    ...odds(magic.value.auraRoll.total, step, SKILL_DIE),
  })),
)
</script>

<template>
  <SectionCard :title="t('sheet.resistances')">
    <div class="stats">
      <StatValue large :label="t('sheet.sureAura')" :of="magic.aura" />
      <StatValue :label="t('sheet.auraBase')" :of="magic.auraBase" />
      <StatValue
        v-for="kind in ['astral', 'mental', 'bodily'] as const"
        :key="kind"
        :label="t(`sheet.${kind}`)"
        :of="magic.resistance[kind]"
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
            {{ percent(chance) }}
          </td>
        </tr>
      </tbody>
    </table>
  </SectionCard>
  <SectionCard :title="t('sheet.magic')" :hint="t(magic.casting || magic.pszi ? 'sheet.magicHint' : 'sheet.noMagic')">
    <div class="stats">
      <template v-if="magic.casting">
        <StatValue :label="t('game.keret')" :of="magic.casting.keret" />
        <StatValue :label="t('sheet.castingKe')" :of="magic.casting.ke" />
        <StatValue label="Metamágia" :of="magic.casting.metamagia" />
      </template>
      <StatValue v-if="magic.pszi" with-sign :label="t('sheet.psziRoll')" :of="magic.pszi" />
    </div>
    <p v-for="{ id, name, level } in magic.granted" :key="id">{{ t('sheet.granted', { name, level }) }}</p>
  </SectionCard>
</template>
