<script setup lang="ts">
// The fighter's weapon, and the tactics that the rules offer it.
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Sheet } from '@shared/game/sheet'
import type { SeatTactic, SeatTurn } from '@shared/live-table/view/turn-types'
import { describeWeaponChoices } from '@shared/wording/fight-commands'
import { language, say, t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import IconButton from '../../ui/IconButton.vue'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { sendFightCommand, refusals } from './moves'

const { sheet, setup } = defineProps<{ sheet: Sheet; setup: NonNullable<SeatTurn['setup']> }>()

const tactics = computed(() =>
  setup.tactics.flatMap((tactic) => {
    const entry = sheet.rules.edition.fights.tactics.get(tactic.id)
    return entry ? [{ ...tactic, entry }] : []
  }),
)
const chosen = computed(() => tactics.value.filter(({ isChosen }) => isChosen))
const offered = computed((): Option<SeatTactic | undefined>[] =>
  tactics.value.flatMap((tactic) =>
    tactic.isChosen || tactic.obstacle ? [] : [{ value: tactic, label: tactic.entry.name }],
  ),
)
const gradesOf = ({ grades: { min, max } = { min: 1, max: 0 } }: SeatTactic): Option<number | undefined>[] =>
  Array.from({ length: max - min + 1 }, (_, index) => ({ value: min + index, label: String(min + index) }))
</script>

<template>
  <div :key="refusals" class="stack tight">
    <div class="pair">
      <SelectField
        :model-value="setup.weapon"
        :label="t('fight.weapon')"
        :options="describeWeaponChoices(sheet, language)"
        @update:model-value="sendFightCommand({ kind: 'weapon', weapon: $event })"
      />
      <SelectField
        v-if="offered.length > 0"
        :key="chosen.length"
        :model-value="undefined"
        :label="t('fight.tactic')"
        :options="[{ value: undefined, label: t(chosen.length > 0 ? 'turn.oneMore' : 'turn.noTactic') }, ...offered]"
        @update:model-value="$event && sendFightCommand({ kind: 'tactic', tactic: $event.id, grade: $event.grade })"
      />
    </div>
    <div v-for="tactic in chosen" :key="tactic.id" class="row">
      <span class="grow">
        <b>
          <RuleName :id="tactic.id" kind="tactic">{{ tactic.entry.name }}</RuleName>
        </b>
        <span v-if="tactic.entry.question && !tactic.obstacle" class="small muted note">
          {{ say(tactic.entry.question) }}
        </span>
      </span>
      <span v-if="tactic.obstacle" class="muted">{{ tactic.grade }} {{ t('turn.holds') }}</span>
      <template v-else>
        <SelectField
          v-if="gradesOf(tactic).length > 1"
          bare
          :model-value="tactic.grade"
          :label="t('fight.gradeOf', { name: tactic.entry.name })"
          :options="gradesOf(tactic)"
          @update:model-value="sendFightCommand({ kind: 'tactic', tactic: tactic.id, grade: $event })"
        />
        <IconButton
          :icon="X"
          :label="t('fight.drop', { name: tactic.entry.name })"
          @click="sendFightCommand({ kind: 'tactic', tactic: tactic.id, isDropped: true })"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.pair {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.5rem;
}

.note {
  display: block;
}
</style>
