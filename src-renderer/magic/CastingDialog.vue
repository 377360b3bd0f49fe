<script setup lang="ts">
import { computed, reactive, ref, shallowRef } from 'vue'
import type { Magic } from '@shared/game/character/magic'
import {
  diceOfCasting,
  resolveCasting,
  rollCasting,
  rolledChecks,
  spend,
  type CastingSetup,
} from '@shared/game/magic/casting'
import { KEGY_BONUS } from '@shared/game/magic/priest'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import type { TypedFaces } from '@shared/game/table/dice'
import type { RollSubject } from '@shared/game/table/roll-subject'
import { describeCastResult } from '@shared/wording/log'
import { describeAdvantage } from '@shared/wording/terms'
import UndoButtons from '../app/UndoButtons.vue'
import { language, percent, signed, t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import DiceTray from '../table/dice/DiceTray.vue'
import { useLog } from '../table/dice/log'
import OddsHeadline from '../table/dice/OddsHeadline.vue'
import { rollDie } from '../table/dice/roll'
import RollLine from '../table/dice/RollLine.vue'
import ExplainedValue from '../ui/ExplainedValue.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { joined } from '../ui/joined'
import type { Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import ResistanceFields, { type Resister } from './ResistanceFields.vue'
import { obstacleLabel, willText, type SpellEntry } from './spell-entries'

const { sheet, entry } = defineProps<{ sheet: Sheet; entry: SpellEntry }>()
defineEmits<{ close: [] }>()
const log = useLog()
const rules = computed(() => sheet.rules.edition.casting)

const setup = reactive({ kegy: false, auraStep: 0, targets: 1, modifier: 0 })
const chosen = reactive<NonNullable<CastingSetup['chosen']>>({})
const resister = shallowRef<Resister | null>()
const targetStep = ref(0)
const casting = computed(() =>
  resolveCasting(sheet, {
    ...setup,
    chosen,
    own: entry.own,
    against: resister.value ? { ...resister.value, auraStep: targetStep.value } : undefined,
  }),
)
const dice = computed(() => diceOfCasting(casting.value))

const subjects = computed(() =>
  (entry.own?.formulas.length ?? 0) > 1 ? rolledChecks(casting.value).map(({ arkanum }) => arkanum) : undefined,
)

const choices = computed(() =>
  rules.value.choices
    .filter(({ options }) => (options.some(({ advantage }) => advantage) ? entry.own : resister.value))
    .map(({ id, options }) => ({
      id,
      options: options.map(({ name, amount, advantage }, value) => ({
        value,
        label: name,
        hint: advantage ? describeAdvantage(advantage) : amount ? signed(amount) : undefined,
      })),
    })),
)
const stepsOf = ({ auraSteps }: Magic): Option<number>[] => [
  { value: 0, label: t('magic.noRoll') },
  ...auraSteps.map((step) => ({ value: step.target, label: t('magic.auraStep', step) })),
]
const note = computed(() => {
  const strengths = joined(casting.value.spends.slots.map((place) => String(sheet.magic.slots?.[place])))
  return joined([dice.value.length === 0 && t('magic.noDice'), strengths && t('magic.usesSlots', { strengths })], ' ')
})

const lastId = ref<string>()
const lastRoll = computed(() => log.rollOf(lastId.value))
const remark = computed(() => lastRoll.value && describeCastResult(sheet.rules.edition, lastRoll.value, language.value))
/** What stands in the way is then about the next casting, and must not read as the reason for the last. */
const isSpent = computed(() => lastRoll.value !== undefined && casting.value.obstacle !== undefined)

function cast(typed?: TypedFaces): void {
  const { spends } = casting.value
  const { duel, ...result } = rollCasting(rollDie, casting.value, typed)
  const about: RollSubject = {
    kind: 'cast',
    spell: entry.name,
    kisszfera: entry.kisszfera,
    target: resister.value?.name,
    duel: result.dice.some(({ role }) => role === 'will') ? undefined : duel,
    kegy: spends.kegy || undefined,
  }
  const spending = useCharacters().editFor(sheet.character.id, (draft) => spend(draft, spends))
  lastId.value = log.record({ who: [displayName(sheet.character)], about, ...result }, ...spending)
  setup.kegy = false
}
</script>

<template>
  <ModalDialog :title="entry.name" width="42rem" @close="$emit('close')">
    <div class="stack tight">
      <p v-if="entry.description">{{ entry.description }}</p>
      <p>
        <b>{{ entry.effect }}</b>
      </p>
      <p v-if="!casting.obstacle" class="small muted">
        {{
          joined(
            [
              entry.spell && `${entry.figure.label} ${entry.figure.text}`,
              entry.terms,
              entry.spell?.draft && t('magic.draft'),
            ],
            ' · ',
          )
        }}
      </p>
    </div>
    <ResistanceFields :usual="entry.spell?.resistance" @change="resister = $event" />
    <p v-if="resister === null" class="muted">{{ t('magic.pickVictim') }}</p>
    <template v-else-if="!isSpent">
      <OddsHeadline
        :title="t('check.chance')"
        :chance="casting.chance"
        :obstacle="obstacleLabel(casting)"
        :note="note"
      />
      <ul v-if="casting.checks.length > 0 || resister" class="stack tight tests">
        <li
          v-for="({ role, arkanum, base, target, chance, advantage }, index) in casting.checks"
          :key="index"
          class="row"
        >
          <span class="grow">{{ arkanum }}, {{ t(`magic.${role}`) }}</span>
          <ExplainedValue :label="`${arkanum}, ${t(`magic.${role}`)}`" :of="base" />
          {{
            joined([
              '+ k10',
              advantage !== 0 && describeAdvantage(advantage),
              t('check.against', { target: target.total }),
            ])
          }}
          <b>{{ percent(chance) }}</b>
        </li>
        <li v-if="resister" class="row">
          <span class="grow">{{ t('magic.will') }}</span>
          <ExplainedValue :label="t('magic.will')" :of="casting.will" :text="willText(sheet, casting.will.total)" />
          ({{ t('check.against', { target: resister.resistance }) }})
        </li>
      </ul>
      <TickBox
        v-if="entry.spell && resister && sheet.character.caster?.kegy"
        v-model="setup.kegy"
        :label="t('magic.useKegy', { bonus: KEGY_BONUS })"
      />
      <template v-if="!casting.obstacle">
        <DiceTray v-if="dice.length > 0" :dice="dice" :subjects="subjects" :label="t('magic.cast')" @throw="cast" />
        <div v-else class="row">
          <button type="button" class="button primary" @click="cast()">{{ t('magic.cast') }}</button>
        </div>
      </template>
    </template>
    <div role="status" class="stack tight result">
      <template v-if="lastRoll">
        <RollLine :record="lastRoll" />
        <p v-if="remark">{{ remark }}</p>
      </template>
    </div>
    <p v-if="isSpent" class="muted">{{ t('magic.notAgain') }} {{ obstacleLabel(casting) }}</p>
    <details v-if="resister || choices.length > 0">
      <summary>{{ t('magic.circumstances') }}</summary>
      <div class="row wrap bottom">
        <SelectField
          v-for="{ id, options } in choices"
          :key="id"
          :model-value="chosen[id] ?? 0"
          :label="t(`magic.${id}`)"
          :options="options"
          @update:model-value="chosen[id] = $event"
        />
        <NumberField
          v-if="entry.own && rules.furtherTarget"
          v-model="setup.targets"
          :label="t('magic.targets')"
          :scale="SCALES.spellTargets"
        />
        <template v-if="resister">
          <SelectField
            v-if="entry.own"
            v-model="setup.auraStep"
            :label="t('magic.ownAuraRoll')"
            :options="stepsOf(sheet.magic)"
          />
          <SelectField
            v-if="rules.targetRolls && resister.magic"
            v-model="targetStep"
            :label="t('magic.targetAuraRoll')"
            :options="stepsOf(resister.magic)"
          />
          <NumberField v-model="setup.modifier" :label="t('magic.modifier')" :scale="SCALES.modifier" />
        </template>
      </div>
    </details>
    <template #actions>
      <UndoButtons spelled :scope="{ characterId: sheet.character.id }" />
    </template>
  </ModalDialog>
</template>

<style scoped>
.tests {
  margin: 0;
  padding: 0;
}

.tests b {
  min-width: 3rem;
  text-align: right;
}

.result :deep(.outcome) {
  padding: 0.15rem 0.9rem;
  font-size: 1.6rem;
}

.result:empty {
  position: absolute;
}

summary {
  padding: 0.2rem 0;
  cursor: pointer;
}
</style>
