<script setup lang="ts">
// A blow whose real dice are partly in. It can only be finished.
import { computed } from 'vue'
import { dieToType } from '@shared/game/fight/throwing'
import type { SeatTurn } from '@shared/live-table/view/turn-types'
import { describeDieRole } from '@shared/wording/fights'
import { describeDie } from '@shared/wording/terms'
import { language, t } from '../../locales/index'
import PlaySection from '../../sheet/play/PlaySection.vue'
import { sendFightCommand, nameOfFighter } from './moves'
import ThrowBar from './ThrowBar.vue'

const { begun } = defineProps<{ begun: NonNullable<SeatTurn['begun']> }>()
const target = computed(() => nameOfFighter(begun.target))
const hasHit = computed(() => begun.asks?.role === 'damage' || begun.asks?.role === 'hand')
</script>

<template>
  <PlaySection :title="t('phone.yourTurn')">
    <p v-if="hasHit" class="verdict">{{ t('fight.hitVerdict') }}</p>
    <p>
      <template v-if="target">{{ t('fight.target') }}: {{ target }}.</template>
      {{ t('fight.soFar', { faces: begun.faces.join(', ') }) }}.
    </p>
    <ThrowBar
      :key="begun.after"
      :dice="begun.asks ? [dieToType(begun.asks)] : []"
      @throw="sendFightCommand({ kind: 'throw', after: begun.after, typed: $event })"
    >
      <b v-if="begun.asks">
        {{ t('fight.asked', { role: describeDieRole(begun.asks.role, language) }) }},
        {{ describeDie(begun.asks.faces, begun.asks.advantage) }}
      </b>
    </ThrowBar>
  </PlaySection>
</template>

<style scoped>
.verdict {
  color: var(--accent);
  font: 700 2.4em/1.1 var(--serif);
}
</style>
