<script setup lang="ts">
// Where nobody can help, the party's rows already tell who is best.
import { computed } from 'vue'
import { helpOffers, rankTeams, type Team } from '@shared/game/checks/best-team'
import { evaluateSkillCheck, type SkillCheck } from '@shared/game/checks/skill-check'
import { useRules } from '../../app/rules'
import { chanceText, t } from '../../locales/index'
import FoldAway from '../../ui/FoldAway.vue'
import { useCheck } from '../check'

const MOST_SHOWN = 5

const { setup } = defineProps<{ setup: SkillCheck }>()
const check = useCheck()
const rules = useRules()

const teams = computed(() =>
  rankTeams(rules.rulebook, setup, check.candidates, MOST_SHOWN).filter(({ chance }) => chance > 0),
)

function remarkOn({ roller, helpers, chance }: Team): string {
  if (helpers.length > 0) return ''
  const [offer] = helpOffers(rules.rulebook, setup, evaluateSkillCheck(rules.rulebook, setup, roller), check.candidates)
  if (!offer) return t('check.alone')
  return t(offer.result.chance < chance ? 'check.aloneBeats' : 'check.aloneEquals', {
    name: offer.character.name,
    chance: chanceText(offer.result.chance),
  })
}
</script>

<template>
  <FoldAway
    v-if="rules.edition.checks.lending && check.candidates.length > 1"
    class="teams"
    :label="t('check.whoShouldTry')"
  >
    <ol class="rows">
      <li v-for="team in teams" :key="team.roller.id">
        <button
          type="button"
          class="row team"
          @click="
            check.chooseTeam(
              team.roller.id,
              team.helpers.map(({ id }) => id),
            )
          "
        >
          <span class="grow">
            <b>{{ team.roller.name }}</b>
            <template v-for="helper in team.helpers" :key="helper.id">+ {{ helper.name }}</template>
            <span class="small muted">{{ remarkOn(team) }}</span>
          </span>
          <b>{{ chanceText(team.chance) }}</b>
        </button>
      </li>
    </ol>
    <p v-if="teams.length === 0" class="muted">{{ t('check.noTeam') }}</p>
  </FoldAway>
</template>

<style scoped>
.teams {
  padding-inline: 0.65rem;
}

.team {
  width: 100%;
}

.team:hover b {
  color: var(--accent);
}
</style>
