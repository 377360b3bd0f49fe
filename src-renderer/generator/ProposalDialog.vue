<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { levelledUp } from '@shared/game/character/ledger'
import { archetypeFrom, closestArchetype } from '@shared/game/generator/from-character'
import { finishCharacter } from '@shared/game/generator/generate'
import { PROPOSAL_PARTS, applyProposal, proposalLines, type ProposalLine } from '@shared/game/generator/proposal'
import { builtBefore } from '@shared/game/problems/level-up'
import { openProblems } from '@shared/game/problems/problems'
import { describeProblem } from '@shared/wording/problems'
import { useRules } from '../app/rules'
import { language, t } from '../locales/index'
import { changed, useCharacters, type CharacterRecipe } from '../roster/characters'
import { displayName } from '../roster/display-name'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import { allArchetypes, freshSeed, namedOptions } from './archetypes'

/** With `levelsUp` the level is gained only together with the proposal. */
const { id, levelsUp } = defineProps<{ id: string; levelsUp?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const characters = useCharacters()
const rules = useRules().rulebook
const stored = characters.loaded.get(id)
if (!stored) throw new Error('The character is not loaded')
const character = levelsUp ? { ...stored, ...levelledUp(stored) } : stored
const { level, milestones } = character

const own = archetypeFrom({ rules, character }, { id: 'as-begun', name: t('generator.asBegun') })
const archetypes = [...(own.skills.length > 0 ? [own] : []), ...allArchetypes()]
// One who has gone up a level has a way of their own; one who is only begun has not yet.
const archetypeId = ref(
  (builtBefore(rules, character) && own.skills.length > 0 ? own : (closestArchetype(character, allArchetypes()) ?? own))
    .id,
)
const seed = ref(freshSeed())
const values = ref<Record<string, number>>({})

const lines = computed(() => {
  const archetype = archetypes.find((each) => each.id === archetypeId.value) ?? own
  return proposalLines(rules, character, finishCharacter(rules, character, archetype, seed.value))
})
watch(lines, () => (values.value = {}))
const parts = computed(() =>
  PROPOSAL_PARTS.map((part) => ({ part, rows: lines.value.filter((line) => line.part === part) })).filter(
    ({ rows }) => rows.length > 0,
  ),
)
const valueOf = ({ key, to }: ProposalLine): number => values.value[key] ?? to
const isTaken = (line: ProposalLine): boolean => valueOf(line) !== line.from

const take: CharacterRecipe = (draft) => {
  if (levelsUp) Object.assign(draft, { level, milestones })
  applyProposal(draft, lines.value, values.value)
}
const outcome = computed(() => characters.sheetOf(changed(character, take)))
const actionName = t(levelsUp ? 'generator.levelledWithProposal' : 'generator.proposalFor', {
  name: displayName(character),
})

function accept(): void {
  void characters.edit(id, take, { name: actionName })
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="t(levelsUp ? 'generator.levelAndPropose' : 'generator.proposal')"
    :confirm="t('generator.accept')"
    :disabled="!levelsUp && !lines.some(isTaken)"
    width="58rem"
    @close="emit('close')"
    @confirm="accept"
  >
    <div class="row wrap bottom">
      <SelectField v-model="archetypeId" :label="t('generator.archetype')" :options="namedOptions(archetypes)" />
      <button type="button" class="button" data-repeats @click="seed = freshSeed()">
        <Dices />
        {{ t('generator.another') }}
      </button>
      <p class="small muted grow">
        {{ t(lines.length > 0 ? 'generator.proposalHint' : 'generator.nothingToPropose') }}
      </p>
    </div>
    <div class="parts">
      <section v-for="{ part, rows } in parts" :key="part" :aria-label="t(`generator.${part}`)">
        <h3>{{ t(`generator.${part}`) }}</h3>
        <div v-for="line in rows" :key="line.key" class="row line">
          <TickBox
            class="grow"
            :label="line.name"
            :model-value="isTaken(line)"
            @update:model-value="values[line.key] = $event ? line.to : line.from"
          />
          <template v-if="line.scale">
            <span class="small muted">{{ line.from }} →</span>
            <NumberField
              bare
              :label="t('generator.valueOf', { name: line.name })"
              :scale="line.scale"
              :model-value="valueOf(line)"
              @update:model-value="values[line.key] = $event"
            />
          </template>
        </div>
      </section>
    </div>
    <template #actions>
      <div class="outcome" role="status">
        <b>{{ t('generator.leftAfter', { kp: outcome.budgets.kp.left }) }}</b>
        <p v-for="problem in openProblems(outcome.problems).slice(0, 2)" :key="problem.key" class="small danger">
          {{ describeProblem(rules, problem, language) }}
        </p>
      </div>
    </template>
  </ModalDialog>
</template>

<style scoped>
.parts {
  columns: 17rem;
  column-gap: 1.5rem;
}

h3 {
  padding-top: 0.4rem;
  break-after: avoid;
}

.line {
  min-height: 1.9rem;
  padding-block: 1px;
  break-inside: avoid;
}

.outcome {
  min-width: 0;
}

@media (width < 34rem) {
  .outcome,
  p.grow {
    flex: 1 0 100%;
  }
}
</style>
