<script setup lang="ts">
import { computed } from 'vue'
import { remainingEp } from '@shared/game/health/boxes'
import { rangedWeapons } from '@shared/game/sheet'
import { combatValuesOf, woundedFigures } from '@shared/game/table/combat-values'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import StatValue from '../../ui/StatValue.vue'
import { useSheet } from '../open-sheet'

const { sheet } = useSheet()
const shown = computed(() => {
  const { ke, te, ve, drawn, held } = combatValuesOf(sheet.value)
  return {
    inHand: drawn?.label ?? held.map(({ label }) => label).join(' + '),
    ep: remainingEp(sheet.value),
    combatValues: { ke, te, ve },
    aura: sheet.value.magic.aura,
    ranged: rangedWeapons(sheet.value.weapons).map((values) => ({
      label: values.label,
      ce: woundedFigures(sheet.value, values).ce ?? values.equipped.ce,
    })),
    base: sheet.value.base,
  }
})
</script>

<template>
  <div class="stack tight">
    <h2>{{ t('play.now') }}</h2>
    <p class="clip small muted">{{ shown.inHand }}</p>
    <div class="key-values">
      <StatValue label="ÉP" :of="shown.ep" />
      <StatValue
        v-for="(figure, value) in shown.combatValues"
        :key="value"
        :label="t(`game.${value}`)"
        :owner="t('play.inHand')"
        :of="figure"
      />
      <StatValue label="Aura" :of="shown.aura" />
    </div>
    <p v-for="({ label, ce }, index) in shown.ranged" :key="index" class="row">
      <span class="grow clip">{{ label }}</span>
      <span class="caption">CÉ</span>
      <b><ExplainedValue :label="`${label} CÉ`" :of="ce" /></b>
    </p>
    <p class="key-values small muted">
      <span>{{ t('combat.base') }}</span>
      <span v-for="value in ['ke', 'te', 've', 'ce'] as const" :key="value">
        {{ t(`game.${value}`) }}
        <ExplainedValue :label="`${t('combat.base')} ${t(`game.${value}`)}`" :of="shown.base[value]" />
      </span>
    </p>
  </div>
</template>

<style scoped>
.key-values {
  display: flex;
  justify-content: space-between;
}

/* Room for the outer numbers' touch areas. */
@media (pointer: coarse) {
  div.key-values {
    padding-inline: 0.4rem;
  }
}
</style>
