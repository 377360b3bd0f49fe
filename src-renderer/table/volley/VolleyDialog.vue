<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { entriesOf } from '@shared/core/keys'
import { SHIELDS } from '@shared/game/catalog/armoury'
import {
  volleyBows,
  volleyChance,
  volleyTargetNumber,
  type VolleyResult,
  type VolleyRules,
} from '@shared/game/ranged/volley'
import { SCALES } from '@shared/game/scales'
import { rollDiceWith, type TypedFaces } from '@shared/game/table/dice'
import type { Rolled } from '@shared/game/table/die'
import { describeVolleyResult } from '@shared/wording/log'
import { useActions } from '../../app/actions'
import { useRules } from '../../app/rules'
import { useSession } from '../../app/session'
import { currentScreen } from '../../app/undo-controls'
import UndoButtons from '../../app/UndoButtons.vue'
import { useFight } from '../../fight/fight'
import { language, signed, t } from '../../locales/index'
import CharacterChoice from '../../roster/CharacterChoice.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import DiceTray from '../dice/DiceTray.vue'
import { rollDie } from '../dice/roll'
import { useArchers, useVolleyDraft, type VolleyRow } from './draft'

const ARCHERS = { min: 1, max: 99 }

const { rules } = defineProps<{ rules: VolleyRules }>()
const emit = defineEmits<{ close: [] }>()

const actions = useActions()
const fight = useFight()
const { setup } = useArchers()
const { draft, volley, rows, step } = useVolleyDraft(rules)
const bows = volleyBows(useRules().rulebook).map(({ id, name, sp }) => ({
  value: id,
  label: name,
  hint: `SP ${signed(sp ?? 0)}`,
}))
const shields = [
  { value: undefined, label: t('volley.noShield') },
  ...entriesOf(rules.shields).map(([value, amount]) => ({ value, label: SHIELDS[value].name, hint: signed(amount) })),
]
const sides = computed(() => {
  const present = fight.rows.filter(({ state }) => state.out !== 'left' && state.within === undefined)
  return (fight.encounter?.sides ?? [])
    .map(({ name }, side) => ({ name, fighters: present.filter(({ state }) => state.side === side) }))
    .filter(({ fighters }) => fighters.length > 0)
})
const range = computed(() => volley.value?.bow.range ?? Infinity)

const areChosen = (fighters: { id: number }[]): boolean => fighters.every(({ id }) => draft.fighterIds?.includes(id))

function choose(fighters: { id: number }[], isChosen: boolean): void {
  const ids = fighters.map(({ id }) => id)
  draft.fighterIds = [...(draft.fighterIds ?? []).filter((id) => !ids.includes(id)), ...(isChosen ? ids : [])]
}

const targetNumberOf = ({ shield }: VolleyRow): number => volleyTargetNumber(rules, setup, shield)

/** The dice typed so far, and the last volley's results by row; both were for the form as it stood. */
const faces = shallowRef<Rolled[]>([])
const results = shallowRef<Record<string, VolleyResult | undefined>>({})
watch([draft, setup], () => {
  faces.value = []
  results.value = {}
})
/** What is written after a volley may be its undo, so its results go then. */
let markedAt = Infinity
watch(
  () => actions.written,
  (written) => written > markedAt && (results.value = {}),
)
const undoScope = draft.fighterIds ? fight.undoScope : { campaignId: useSession().campaignId, screen: currentScreen() }
const asked = computed(() => step({ faces: faces.value })?.asks)
const askedOf = computed(() => rows.value.find(({ id }) => id === asked.value?.by)?.name)

/** The button rolls all that is left; a typed die leads on to the next. */
async function take(typed: TypedFaces): Promise<void> {
  const shown = [...faces.value, ...rollDiceWith(rollDie, asked.value ? [asked.value] : [], typed).dice]
  const next = step({ faces: shown, roll: shown.at(-1)?.typed ? undefined : rollDie })
  faces.value = next?.asks ? next.thrown : []
  results.value = {}
  if (!next || next.asks) return
  markedAt = Infinity
  results.value = Object.fromEntries(rows.value.map(({ key }, index) => [key, next.results[index]]))
  await next.mark()
  markedAt = actions.written
}
</script>

<template>
  <ModalDialog :title="t('volley.title')" width="54rem" @close="emit('close')">
    <div class="row bottom archers">
      <NumberField v-model="setup.archers" :label="t('volley.archers')" :scale="ARCHERS" />
      <NumberField v-model="setup.level" :label="t('volley.level')" :scale="SCALES.skill" />
      <NumberField v-model="setup.distance" :label="t('volley.distance')" :scale="SCALES.metres" />
      <SelectField
        class="grow"
        :model-value="volley?.bow.id ?? ''"
        :label="t('volley.bow')"
        :options="bows"
        @update:model-value="setup.bowId = $event"
      />
    </div>
    <p v-if="setup.distance > range" class="banner danger">{{ t('volley.tooFar', { range }) }}</p>
    <fieldset v-if="draft.fighterIds">
      <legend class="caption">{{ t('volley.who') }}</legend>
      <div v-for="({ name, fighters }, side) in sides" :key="side" class="row wrap">
        <TickBox
          class="side"
          :model-value="areChosen(fighters)"
          :label="name"
          @update:model-value="choose(fighters, $event)"
        />
        <TickBox
          v-for="fighter in fighters"
          :key="fighter.id"
          :model-value="areChosen([fighter])"
          :label="fighter.name"
          @update:model-value="choose([fighter], $event)"
        />
      </div>
    </fieldset>
    <CharacterChoice v-else v-model="draft.ids" :label="t('volley.who')" />
    <table v-if="rows.length > 0" class="table" :aria-label="t('volley.targets')" aria-live="polite">
      <tbody>
        <tr v-for="row in rows" :key="row.key">
          <th scope="row">{{ row.name }}</th>
          <td class="shield">
            <SelectField
              bare
              :model-value="row.shield"
              :label="t('volley.shieldOf', { name: row.name })"
              :options="shields"
              @update:model-value="draft.shields[row.key] = $event"
            />
          </td>
          <td class="number muted">
            {{
              t('volley.odds', {
                target: targetNumberOf(row),
                chance: Math.round(100 * volleyChance(rules, targetNumberOf(row))),
              })
            }}
          </td>
          <td class="text outcome">
            <template v-for="result in [results[row.key] ?? []].flat()" :key="result.faces.join()">
              <span class="chip">{{ result.faces.join(', ') }}</span>
              <b :class="{ danger: result.hits > 0 && row.sheet.character.kind === 'jk' }">
                {{ describeVolleyResult(result, language) }}
              </b>
              <span v-if="result.incapacity && !result.faints" class="chip danger">
                {{ t(`game.${result.incapacity}`) }}
              </span>
            </template>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">{{ t('volley.nobody') }}</p>
    <template #actions>
      <div v-if="asked" class="stack tight" @submit.stop>
        <p v-if="faces.length > 0" class="small muted" role="status">
          {{ t('volley.soFar', { faces: faces.map(({ face }) => face).join(', ') }) }}
        </p>
        <DiceTray :dice="[asked]" :label="t('volley.shoot')" :subjects="askedOf ? [askedOf] : []" @throw="take" />
      </div>
      <UndoButtons :scope="undoScope" />
    </template>
  </ModalDialog>
</template>

<style scoped>
.archers {
  gap: 1rem;
}

.side {
  font-weight: 700;
}

.shield {
  width: 11.5rem;
}

.outcome {
  width: 40%;
}

.outcome b {
  margin-inline: 0.3rem;
  font-size: 1.15rem;
}
</style>
