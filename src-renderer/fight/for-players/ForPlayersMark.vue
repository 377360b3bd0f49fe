<script setup lang="ts">
// On a fighter's row. An NJK's number is marked only while players may be calling it by that.
import { Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { liveStatus } from '../../live-table/status'
import { t } from '../../locales/index'
import { joined } from '../../ui/joined'
import { useForPlayers } from './for-players'

const { row } = defineProps<{ row: FighterRowView }>()
const players = useForPlayers()

const isHidden = computed(() => players.isNjk(row) && players.isOn(row, 'hidden'))
const seen = computed(() => {
  if (!(liveStatus.value.campaign ?? row.state.forPlayers) || !players.isNjk(row)) return undefined
  const shown = (['showsPortrait', 'showsVe'] as const).map((which) => players.isOn(row, which) && t(`seen.${which}`))
  return joined([players.nameOf(row.id), ...shown], ' · ')
})
</script>

<template>
  <b v-if="isHidden" class="chip mark hidden">
    <EyeOff />
    {{ t('seen.hidden') }}
  </b>
  <span v-else-if="seen" class="small muted mark" :title="t('seen.as', { name: seen })">
    <Eye role="img" aria-hidden="false" :aria-label="t('seen.playersSee')" />
    {{ seen }}
  </span>
</template>

<style scoped>
.mark {
  display: inline-flex;
  align-items: center;
  gap: 0.2rem;
}

.hidden {
  background: var(--ink);
  color: var(--surface);
}
</style>
