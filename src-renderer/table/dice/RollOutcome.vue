<script setup lang="ts">
// What came of a roll, large, and coloured by what it means for the party.
import { EyeOff } from '@lucide/vue'
import { outcomeForParty, type Camp } from '@shared/game/table/camps'
import type { RollRecord } from '@shared/game/table/schema'
import { t } from '../../locales/index'
import RollLine from './RollLine.vue'

/** `camp` is the one that a success serves. `text` stands for the outcome of a roll that neither succeeds nor fails. */
defineProps<{ record?: RollRecord & { id?: string }; camp: Camp; text?: string }>()
</script>

<template>
  <div class="outcome-box" :class="record && outcomeForParty(record.outcome ?? 'success', camp)" role="status">
    <template v-if="record">
      <b class="word" :class="{ numeric: text }">
        {{ text ?? t(`check.${record.outcome ?? 'success'}`) }}
        <EyeOff v-if="record.secret" role="img" :aria-label="t('check.secret')" />
      </b>
      <RollLine class="small" :record="{ ...record, outcome: undefined }" />
    </template>
    <span v-else class="small muted">{{ t('check.notRolled') }}</span>
  </div>
</template>

<style scoped>
.outcome-box > :deep(.row) {
  justify-content: center;
}

.outcome-box :deep(.rolled) {
  white-space: normal;
}

.outcome-box > b.word.numeric {
  font-size: 1.6rem;
}

.word svg {
  font-size: 1rem;
}
</style>
