<script setup lang="ts">
// The weapon in hand, with its values as they are played.
import { computed } from 'vue'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { useParty } from '../party'
import { cachedCombatValues } from './columns'

const { sheet } = defineProps<{ sheet: Sheet; withValues: boolean }>()
const party = useParty()

const inHand = computed(() => {
  const now = cachedCombatValues(sheet)
  const { held, drawn } = now
  return {
    name: (drawn ? [drawn] : held).map(({ weapon }) => weapon.name).join(' + ') || t('table.unarmed'),
    values: (['ke', drawn ? 'ce' : 'te', 've'] as const).map((key) => ({ label: t(`game.${key}`), value: now[key] })),
  }
})
</script>

<template>
  <span class="grow muted">{{ inHand.name }}</span>
  <template v-for="{ label, value } in withValues ? inHand.values : []" :key="label">
    <span v-if="value" class="value">
      <span class="muted">{{ label }}</span>
      <ExplainedValue :label="`${party.nameOf(sheet.character)} ${label}`" :of="value" />
    </span>
  </template>
</template>

<style scoped>
.value {
  display: flex;
  flex: none;
  gap: 0.2em;
}
</style>
