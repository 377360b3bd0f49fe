<script setup lang="ts">
import { hadMishap, isOutstanding } from '@shared/game/table/dice'
import type { RollRecord } from '@shared/game/table/schema'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import RerollButton from '../../szilank/RerollButton.vue'
import { useRerolls } from '../../szilank/rerolls'
import RolledDice from './RolledDice.vue'

/** `isPlain` leaves out the offer of a reroll. */
defineProps<{ record: RollRecord & { id?: string }; isPlain?: boolean }>()
const rules = useRules()
const rerolls = useRerolls()
</script>

<template>
  <span class="row wrap">
    <b
      v-if="record.outcome"
      class="chip outcome"
      :class="record.outcome === 'success' ? 'accent' : record.outcome === 'tie' ? '' : 'danger'"
    >
      {{ t(`check.${record.outcome}`) }}
    </b>
    <b v-if="isOutstanding(rules.edition, record)" class="chip">{{ t('check.outstanding') }}</b>
    <b v-if="hadMishap(record)" class="chip outcome danger">{{ t('check.mishap') }}</b>
    <RolledDice :dice="record.dice" />
    <RerollButton v-if="!isPlain" :character-id="rerolls.rollerOf(record.id)" />
  </span>
</template>

<style scoped>
.outcome {
  font-size: 1rem;
}
</style>
