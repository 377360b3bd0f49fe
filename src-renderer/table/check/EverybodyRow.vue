<script setup lang="ts">
// One character's row of the open roll: their result, or the boxes for their own die.
import { computed } from 'vue'
import { diceOfAttempt } from '@shared/game/checks/attempt'
import { outcomeForParty } from '@shared/game/table/camps'
import { hasFailed } from '@shared/game/table/dice'
import { chanceText, t } from '../../locales/index'
import RerollButton from '../../szilank/RerollButton.vue'
import { useRerolls } from '../../szilank/rerolls'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import DiceTray from '../dice/DiceTray.vue'
import RollLine from '../dice/RollLine.vue'
import { useParty } from '../party'
import { useEverybody, type CalledRow } from './everybody'

const { row } = defineProps<{ row: CalledRow }>()
const everybody = useEverybody()
const party = useParty()
const rerolls = useRerolls()
const name = computed(() => party.nameOf(row.character))
</script>

<template>
  <li class="row called" :class="{ wrap: !row.result }">
    <div class="grow who">
      <b>{{ name }}</b>
      <p v-if="!row.result" class="small muted">
        <ExplainedValue
          :label="`${name}: ${t('check.base')}`"
          :of="row.attempt.contest?.own ?? row.attempt.rolls.rolls[0].base"
          :text="chanceText(row.attempt.chance)"
        />
      </p>
      <RollLine v-else-if="row.result.dice.length > 0" class="small" :record="{ who: [], dice: row.result.dice }" />
      <p v-else-if="row.attempt.rolls.obstacle" class="small muted">{{ t('check.noRoll') }}</p>
    </div>
    <template v-if="row.result?.outcome">
      <RerollButton v-if="hasFailed(row.result)" bare :character-id="rerolls.rollerOf(row.rollId)" />
      <b class="verdict" :class="outcomeForParty(row.result.outcome, party.campOf(row.character))">
        {{ t(`check.${row.result.outcome}`) }}
      </b>
    </template>
    <DiceTray
      v-else
      :dice="diceOfAttempt(row.attempt)"
      :roller="name"
      @throw="everybody.rollFor(row.character, $event)"
    />
  </li>
</template>

<style scoped>
.called {
  padding-block: 0.2rem;
  line-height: 1.2;
}

.wrap > .who {
  flex-basis: 7rem;
}

.verdict {
  font: 700 1.2rem var(--serif);
}

.good {
  color: var(--accent);
}

.bad {
  color: var(--danger);
}
</style>
