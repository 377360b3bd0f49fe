<script setup lang="ts">
import { HandHelping, X } from '@lucide/vue'
import { computed } from 'vue'
import { fullName } from '@shared/core/names'
import type { Character } from '@shared/game/character/schema'
import { attemptBy, attemptFrom } from '@shared/game/checks/attempt'
import { helpOffers } from '@shared/game/checks/best-team'
import { participantOf, type CheckResult, type SkillCheck } from '@shared/game/checks/skill-check'
import { useRules } from '../../app/rules'
import { chanceText, signed, t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import { joined } from '../../ui/joined'
import { useCheck } from '../check'

const MOST_OFFERS = 6

const { result, setup } = defineProps<{ result: CheckResult; setup: SkillCheck }>()
const check = useCheck()
const rules = useRules()

const helperIds = computed(() => result.helpers.map(({ character }) => character.id))
const offers = computed(() => helpOffers(rules.rulebook, setup, result, check.candidates))
const unlent = computed(() =>
  result.missing.filter(({ id }) => !offers.value.some(({ lends }) => lends.some((call) => call.id === id))),
)
const chanceOf = (helped: CheckResult): number => attemptFrom(check.checkContext, helped).chance
const chance = computed(() => chanceOf(result))
const alone = computed(() => attemptBy(check.checkContext, result.roller))

const counted = computed(() => {
  const { skill, attribute } = result.counted
  const term = participantOf(rules.rulebook, setup, attribute).attribute
  return joined([
    `${fullName(setup.skill)} ${participantOf(rules.rulebook, setup, skill).level} (${skill.name})`,
    `${term.name} ${signed(term.amount)} (${attribute.name})`,
  ])
})

const pullIn = ({ id }: Character): void => check.chooseTeam(result.roller.id, [...helperIds.value, id])
const sendAway = ({ id }: Character): void =>
  check.chooseTeam(
    result.roller.id,
    helperIds.value.filter((other) => other !== id),
  )
</script>

<template>
  <div v-if="result.helpers.length > 0" class="banner">
    <p v-for="{ character, lends } in result.helpers" :key="character.id" class="row">
      <b class="grow">{{ t('check.lends', { name: character.name, lends: joined(lends.map(fullName)) }) }}</b>
      <IconButton :icon="X" :label="t('app.remove', { name: character.name })" @click="sendAway(character)" />
    </p>
    <p class="small">{{ t('check.lowerCounts', { counted }) }}</p>
    <p class="small">
      {{
        t('check.withAndWithout', {
          with: chanceText(chance),
          without: alone.rolls.obstacle ? t('check.noRoll') : chanceText(alone.chance),
        })
      }}
      <b v-if="alone.chance > chance">{{ t('check.betterAlone') }}</b>
    </p>
  </div>
  <ul v-if="offers.length > 0" class="stack tight" :aria-label="t('check.couldLend')">
    <li v-for="offer in offers.slice(0, MOST_OFFERS)" :key="offer.character.id" class="row">
      <button type="button" class="button lender" @click="pullIn(offer.character)">
        <HandHelping />
        <span class="clip">{{ t('check.pullIn', { name: offer.character.name }) }}</span>
      </button>
      <span class="small grow">
        {{ joined(offer.lends.map(fullName)) }}:
        <b>{{ offer.result.obstacle ? t('check.stillMissing') : chanceText(chanceOf(offer.result)) }}</b>
        <span v-if="chanceOf(offer.result) < chance" class="danger">{{ t('check.betterAlone') }}</span>
      </span>
    </li>
  </ul>
  <p v-if="unlent.length > 0" class="small muted">
    {{ t('check.nobodyHas', { names: joined(unlent.map(fullName)) }) }}
  </p>
</template>

<style scoped>
.lender {
  max-width: 55%;
}

.banner {
  padding-block: 0.2rem 0.4rem;
}
</style>
