<script setup lang="ts">
// What came of each resistance, for as long as its roll stands.
import { computed } from 'vue'
import { outcomeForParty } from '@shared/game/table/camps'
import { describeFainting } from '@shared/wording/fainting'
import { useRules } from '../app/rules'
import { language } from '../locales/index'
import { displayName } from '../roster/display-name'
import { useLog } from '../table/dice/log'
import RollLine from '../table/dice/RollLine.vue'
import { useParty } from '../table/party'
import { joined } from '../ui/joined'
import type { RolledResistance } from './dosing'
import { poisonOutcomeLabel } from './labels'

const { rolled } = defineProps<{ rolled: RolledResistance[] }>()
const lines = computed(() =>
  rolled.flatMap(({ character, pending: { dose }, rollId }) => {
    const entry = useLog().standingRollOf(rollId)
    if (!entry) return []
    const outcome = poisonOutcomeLabel(
      useRules().rulebook,
      entry.outcome === 'success' ? dose.passed : dose.failed,
      dose.duration,
    )
    const fainting = entry.about?.kind === 'resistance' && describeFainting(entry.about.faints, language.value)
    const tone = outcomeForParty(entry.outcome ?? 'tie', useParty().campOf(character))
    return [{ entry, tone, text: `${displayName(character)}: ${joined([outcome, fainting])}` }]
  }),
)
</script>

<template>
  <div v-if="lines.length > 0" class="rows" role="status">
    <div v-for="{ entry, tone, text } in lines" :key="entry.id" class="stack tight">
      <b class="outcome" :class="{ danger: tone === 'bad' }">{{ text }}</b>
      <RollLine :record="entry" />
    </div>
  </div>
</template>

<style scoped>
.outcome {
  font-size: 1.2rem;
}
</style>
