<script setup lang="ts">
import { computed } from 'vue'
import { overruledTo } from '@shared/game/fight/attack/overruled'
import type { Die } from '@shared/game/table/die'
import type { SeatAttack, SeatTarget } from '@shared/live-table/view/turn-types'
import { describeDie } from '@shared/wording/terms'
import { chanceText, say, t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { sendFightCommand, nameOfFighter } from './moves'
import ThrowBar from './ThrowBar.vue'

const { blow, target } = defineProps<{ blow: NonNullable<SeatAttack['blow']>; target: SeatTarget }>()
const dice = computed((): Die[] =>
  blow.faces > 0 ? [{ role: 'roll', faces: blow.faces, advantage: target.advantage, terms: [] }] : [],
)
</script>

<template>
  <ThrowBar
    :dice="dice"
    :label="t('turn.strike')"
    :obstacle="target.obstacle && say(target.obstacle)"
    @throw="sendFightCommand({ kind: 'strike', target: target.id, typed: $event })"
  >
    <template v-if="blow.faces > 0">
      <b>
        TÉ
        <ExplainedValue label="TÉ" :of="overruledTo(blow.te, target.te)" />
        + {{ describeDie(blow.faces, target.advantage) }}
      </b>
      <template v-if="target.chance !== undefined">· {{ chanceText(target.chance) }}</template>
    </template>
    <template v-else>{{ t('fight.noDie') }}</template>
    · {{ nameOfFighter(target.id) }}
  </ThrowBar>
</template>
