<script setup lang="ts">
import { Hand } from '@lucide/vue'
import { passed, totalOf } from '@shared/game/table/dice'
import type { Rolled } from '@shared/game/table/schema'
import { describeDieRole } from '@shared/wording/fights'
import { describeAdvantage, describeDie } from '@shared/wording/terms'
import { language, t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'

defineProps<{ dice: Rolled[] }>()
</script>

<template>
  <span v-for="(die, index) in dice" :key="index" class="rolled">
    <span v-if="die.role !== 'roll'" class="muted">
      {{ describeDieRole(die.role, language) }}{{ die.terms.length === 0 ? ` k${die.faces}` : '' }}:
    </span>
    <template v-if="die.terms.length > 0">
      <ExplainedValue :label="t('check.base')" :of="{ terms: die.terms, total: totalOf(die) - die.face }" />
      +
    </template>
    <b class="face" :class="{ danger: !passed(die) }" :title="`k${die.faces}`">{{ die.face }}</b>
    <span v-if="die.thrown" class="muted" :title="describeDie(die.faces, die.advantage)">
      [{{ describeAdvantage(die.advantage ?? 0) }}: {{ die.thrown.join(', ') }}]
    </span>
    <Hand v-if="die.typed" class="muted" role="img" :aria-label="t('check.typed')" />
    <template v-if="die.terms.length > 0">= {{ totalOf(die) }}</template>
    <span v-if="die.target !== undefined" class="muted">
      <ExplainedValue
        v-if="die.targetTerms"
        :label="t('check.target')"
        :of="{ terms: die.targetTerms, total: die.target }"
        :text="`(${t('check.against', { target: die.target })})`"
      />
      <template v-else>({{ t('check.against', { target: die.target }) }})</template>
    </span>
  </span>
</template>

<style scoped>
.rolled {
  white-space: nowrap;
}

.face {
  display: inline-block;
  min-width: 1.5em;
  padding: 0 0.2em;
  border: 1.5px solid currentColor;
  border-radius: 4px;
  text-align: center;
}

svg {
  margin-left: 0.15em;
}
</style>
