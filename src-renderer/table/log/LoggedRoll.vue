<script setup lang="ts">
import { Copy, Diamond, Dices, Flag, FlaskConical, Sparkles, Strikethrough, Swords } from '@lucide/vue'
import { computed, ref, type Component } from 'vue'
import { hadMishap, isOutstanding } from '@shared/game/table/dice'
import { outcomeOfRoll } from '@shared/game/table/roll-outcome'
import type { RollSubject } from '@shared/game/table/roll-subject'
import { describeEvent, describeSums } from '@shared/wording/fights'
import { describeOutcome } from '@shared/wording/roll-outcome'
import { useRules } from '../../app/rules'
import { language, t } from '../../locales/index'
import { copyRoll } from '../../share/copy-text'
import RerollButton from '../../szilank/RerollButton.vue'
import { useRerolls } from '../../szilank/rerolls'
import IconButton from '../../ui/IconButton.vue'
import { rollLabel, useLog, type RollDocument } from '../dice/log'
import RolledDice from '../dice/RolledDice.vue'
import LogMessage from './LogMessage.vue'
import { toneOf } from './tone'

const ICONS: Partial<Record<RollSubject['kind'], Component>> = {
  adventure: Flag,
  cast: Sparkles,
  dose: FlaskConical,
  fight: Swords,
  szilank: Diamond,
}

/** `isInGroup` leaves out the name of its fight, which stands above it. */
const { roll } = defineProps<{ roll: RollDocument; isInGroup?: boolean }>()
const log = useLog()
const rerolls = useRerolls()
const showsSums = ref(false)

const outcome = computed(() => [
  ...describeOutcome(outcomeOfRoll(roll), language.value),
  ...(isOutstanding(useRules().edition, roll) ? [t('check.outstanding')] : []),
  ...(hadMishap(roll) ? [t('check.mishap')] : []),
])
/** A fight's sentence names who acts, and that of an initiative has the dice too. */
const told = computed(() => {
  const { about, dice } = roll
  if (about?.kind !== 'fight') return { who: roll.who.join(' + '), what: rollLabel(roll), dice, sums: [] }
  const isInitiative = about.events.every(({ order }) => order)
  return {
    isInitiative,
    what: about.events.map((event) => describeEvent(about, event, language.value)).join('. '),
    dice: isInitiative ? [] : dice,
    sums: about.events.flatMap((event) => describeSums(event, language.value)),
  }
})
</script>

<template>
  <li class="roll" :class="{ struck: roll.struck }">
    <LogMessage
      :outcome="outcome"
      :icon="(roll.about && ICONS[roll.about.kind]) ?? Dices"
      :at="roll.at"
      :tone="roll.struck ? undefined : toneOf(roll)"
      :is-secret="roll.secret"
    >
      <span v-if="!isInGroup && roll.partOf?.name" class="caption">{{ roll.partOf.name }}</span>
      <span class="sentence" :class="{ 'small muted': told.isInitiative }">
        <b v-if="told.who" class="roller">{{ told.who }}</b>
        {{ told.what }}
      </span>
      <span class="row wrap small muted figures">
        <RolledDice :dice="told.dice" />
        <button
          v-if="told.sums.length > 0"
          type="button"
          class="link"
          :aria-expanded="showsSums"
          @click="showsSums = !showsSums"
        >
          {{ t('table.sums') }}
        </button>
        <RerollButton :character-id="rerolls.rollerOf(roll.id)" />
      </span>
      <span v-if="showsSums" class="small muted">{{ told.sums.join(' · ') }}</span>
      <template #end>
        <IconButton :icon="Copy" :label="t('seen.copy')" @click="copyRoll(roll)" />
        <IconButton
          :icon="Strikethrough"
          :label="t('table.strike')"
          :aria-pressed="roll.struck === true"
          @click="log.strike(roll)"
        />
      </template>
    </LogMessage>
  </li>
</template>

<style scoped>
.struck .sentence,
.struck :deep(.outcome) {
  color: var(--muted);
  text-decoration: line-through;
}

.roller {
  margin-right: 0.2rem;
}

.row.figures {
  gap: 0.1rem 0.7rem;
}

.figures > :deep(.button) {
  min-height: 0;
  padding: 0;
  border: 0;
  color: var(--accent);
  font-size: inherit;
}

.roll:not(:hover, :focus-within, .struck) .icon {
  opacity: 0;
}
</style>
