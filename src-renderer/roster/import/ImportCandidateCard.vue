<script setup lang="ts">
import { computed } from 'vue'
import type { ImportCandidate } from '@shared/api'
import { updatedCharacter } from '@shared/game/file/merging'
import type { Rulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import { characterDifferences, factsOf } from '../../sheet/facts'
import { subtitleOf } from '../../sheet/labels'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import DifferenceList from '../../ui/DifferenceList.vue'
import { optionsOf } from '../../ui/options'
import ImportNotes from './ImportNotes.vue'
import type { Decision } from './plan'

const { candidate, rules } = defineProps<{ candidate: ImportCandidate; rules: Rulebook }>()
const decision = defineModel<Decision>({ required: true })

const decisions = computed(() =>
  optionsOf<Decision>(candidate.existing ? ['update', 'copy', 'skip'] : ['addNew', 'skip'], (id) => t(`roster.${id}`)),
)
const summary = computed(() => {
  const { skills, fortelyok, weapons } = candidate.character
  const kp = deriveSheet(rules, candidate.character).budgets.kp.left
  return t('roster.summary', { skills: skills.length, fortelyok: fortelyok.length, weapons: weapons.length, kp })
})
</script>

<template>
  <section class="card stack tight" :aria-label="candidate.character.name">
    <div class="row top">
      <div class="grow">
        <h3>{{ candidate.character.name }}</h3>
        <p class="small muted">{{ subtitleOf(candidate.character) }} · {{ summary }}</p>
      </div>
      <ChoiceGroup
        v-model="decision"
        bare
        class="decision"
        :label="t('roster.whatToDo', { name: candidate.character.name })"
        :options="decisions"
      />
    </div>
    <ImportNotes :notes="candidate.notes" />
    <div v-if="candidate.existing" class="banner small">
      <p>
        {{
          t(candidate.existing.by === 'id' ? 'roster.sameId' : 'roster.sameName', {
            campaign: candidate.existing.campaignName,
          })
        }}
      </p>
      <DifferenceList
        :differences="
          characterDifferences(
            candidate.existing.character,
            updatedCharacter(candidate.existing.character, candidate.character),
          )
        "
      />
    </div>
    <details class="small">
      <summary class="link">{{ t('roster.whatWasRead') }}</summary>
      <ul class="facts">
        <li v-for="[key, { label, value }] in factsOf(candidate.character)" :key="key">
          <b>{{ label }}:</b>
          {{ value }}
        </li>
      </ul>
    </details>
  </section>
</template>

<style scoped>
.decision {
  flex: none;
}

summary {
  cursor: pointer;
}

.facts {
  columns: 2;
  overflow-wrap: anywhere;
}
</style>
