<script setup lang="ts">
import { computed } from 'vue'
import type { ImportDecisions, ImportChoice, ImportBatch, ImportCandidate } from '@shared/api/importing'
import type { MergeChoice } from '@shared/game/file/merge-lines'
import { openProblems } from '@shared/game/problems/problems'
import type { Rulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { describeProblem } from '@shared/wording/problems'
import { language, t } from '../../locales/index'
import { subtitleOf } from '../../sheet/character-labels'
import { importedFactsOf } from '../../sheet/facts'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { differences } from '../../ui/facts'
import { optionsOf } from '../../ui/options'
import TypeAhead from '../../ui/TypeAhead.vue'
import ImportNotes from './ImportNotes.vue'
import MergeLines from './MergeLines.vue'
import { doubtAbout, wordedLines } from './worded-lines'

type Decision = ImportDecisions['characters'][string]

const { candidate, rules, members } = defineProps<{
  candidate: ImportCandidate
  rules: Rulebook
  members: ImportBatch['members']
}>()
const decision = defineModel<Decision>({ default: () => ({}) })

const fates = computed(() =>
  optionsOf<ImportChoice>(candidate.match ? ['update', 'add', 'skip'] : ['add', 'skip'], (id) =>
    t(id === 'add' ? (candidate.match ? 'roster.copy' : 'roster.addNew') : `roster.${id}`),
  ),
)
const merge = computed(() => (candidate.fate === 'update' ? candidate.match : undefined))
const lines = computed(() => {
  const { match } = candidate
  return match ? wordedLines(match.ours, match.lines, importedFactsOf) : []
})
const staying = computed(() =>
  merge.value ? differences(importedFactsOf(candidate.character), importedFactsOf(merge.value.result)) : [],
)
const sheet = computed(() => deriveSheet(rules, merge.value?.result ?? candidate.character))
const problems = computed(() => openProblems(sheet.value.problems))
const summary = computed(() => {
  const { skills, fortelyok, weapons } = candidate.character
  return t('roster.summary', { skills: skills.length, fortelyok: fortelyok.length, weapons: weapons.length })
})
const FOUND = { id: 'importing.byId', name: 'importing.byName', choice: 'importing.byChoice' } as const

const pick = (key: string, taken: MergeChoice): unknown =>
  (decision.value = { ...decision.value, picks: { ...decision.value.picks, [key]: taken } })
</script>

<template>
  <section class="card stack tight" :aria-label="candidate.character.name">
    <div class="row top">
      <div class="grow">
        <h3>{{ candidate.character.name }}</h3>
        <p class="small muted">{{ subtitleOf(candidate.character) }} · {{ summary }}</p>
      </div>
      <ChoiceGroup
        bare
        class="decision"
        :model-value="candidate.fate"
        :label="t('roster.whatToDo', { name: candidate.character.name })"
        :options="fates"
        @update:model-value="decision = { ...decision, fate: $event }"
      />
    </div>
    <p v-if="candidate.doubt" class="banner small">{{ doubtAbout(candidate, lines) }}</p>
    <div v-if="members.length > 0" class="row small">
      <span class="grow">
        {{ candidate.match && t(FOUND[candidate.match.by], { name: candidate.match.ours.name }) }}
      </span>
      <TypeAhead
        :label="t('importing.updateOf')"
        :options="() => members.map(({ id, name }) => ({ value: id, label: name }))"
        @pick="decision = { fate: 'update', targetId: $event }"
      />
    </div>
    <template v-if="merge">
      <MergeLines v-if="lines.length > 0" :lines="lines" @pick="pick" />
      <p v-else class="small muted">{{ t(staying.length > 0 ? 'importing.nothingNew' : 'sheet.noDifference') }}</p>
      <details v-if="staying.length > 0" class="small">
        <summary class="link">{{ t('importing.stays', { count: staying.length }) }}</summary>
        <ul>
          <li v-for="({ label, to }, index) in staying" :key="index">
            <b>{{ label }}:</b>
            {{ to ?? t('sheet.absent') }}
          </li>
        </ul>
      </details>
    </template>
    <template v-if="candidate.fate !== 'skip'">
      <div class="small" role="status">
        <b :class="{ danger: sheet.budgets.kp.left < 0 }">{{ t('importing.result', { kp: sheet.budgets.kp.left }) }}</b>
        <template v-if="problems.length === 0">· {{ t('importing.noProblems') }}</template>
        <ul class="danger problems" :tabindex="problems.length > 4 ? 0 : undefined">
          <li v-for="(problem, index) in problems" :key="index">{{ describeProblem(rules, problem, language) }}</li>
        </ul>
      </div>
      <ImportNotes :notes="candidate.notes" />
    </template>
    <details class="small">
      <summary class="link">{{ t('roster.whatWasRead') }}</summary>
      <ul class="facts">
        <li v-for="[key, { label, value }] in importedFactsOf(candidate.character)" :key="key">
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

.problems {
  max-height: 6.5lh;
  overflow-y: auto;
}

.facts {
  columns: 2;
  overflow-wrap: anywhere;
}
</style>
