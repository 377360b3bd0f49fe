<script setup lang="ts">
// The round's opening: weapon and tactics, which count in the KÉ, and the die.
import { computed, shallowRef } from 'vue'
import type { Sheet } from '@shared/game/sheet'
import type { TypedFaces } from '@shared/game/table/dice'
import type { SeatTurn } from '@shared/live-table/view/turn-types'
import { describeDie } from '@shared/wording/terms'
import { t } from '../../locales/index'
import PlaySection from '../../sheet/play/PlaySection.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import { sendFightCommand } from './moves'
import OwnSetup from './OwnSetup.vue'
import ThrowBar from './ThrowBar.vue'

const { sheet, turn } = defineProps<{ sheet: Sheet; turn: SeatTurn }>()
const initiative = computed(() => turn.initiative)

/** Typed top faces, after which the die is thrown again. */
const earlier = shallowRef<TypedFaces>([])

async function take([typed = []]: TypedFaces): Promise<void> {
  const { faces, rollsTopFaceAgain } = sheet.rules.edition.initiative
  const all = [...earlier.value, typed]
  if (rollsTopFaceAgain && typed.length === 1 && typed[0] === faces) earlier.value = all
  else await sendFightCommand({ kind: 'initiative', typed: all }).then(() => (earlier.value = []))
}
</script>

<template>
  <PlaySection :title="t('fight.initiative')">
    <OwnSetup v-if="turn.setup" :sheet="sheet" :setup="turn.setup" />
    <ThrowBar v-if="initiative.die" :dice="[initiative.die]" @throw="take">
      <b>
        KÉ
        <ExplainedValue label="KÉ" :of="initiative.ke" />
        +
        {{ [...earlier.flat(), describeDie(initiative.die.faces, initiative.die.advantage)].join(' + ') }}
      </b>
      <span v-if="earlier.length > 0" role="status">{{ ' ' }}{{ t('turn.throwAgain') }}</span>
    </ThrowBar>
    <p v-else-if="initiative.roll !== undefined" class="sum" role="status">
      KÉ
      <ExplainedValue label="KÉ" :of="initiative.ke" />
      + {{ initiative.roll }} =
      <b>{{ initiative.ke.total + initiative.roll }}</b>
    </p>
  </PlaySection>
</template>

<style scoped>
.sum b {
  font: 700 2.4em/1.1 var(--serif);
  font-variant-numeric: lining-nums;
}
</style>
