<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { DAMAGE_DIE } from '@shared/game/health/damage'
import { HARM_CAUSES, type HarmCause } from '@shared/game/health/hazard-rules'
import { addedSp, harmAt, landingCheck } from '@shared/game/health/hazards'
import { SCALES } from '@shared/game/scales'
import { rollDiceWith, type TypedFaces } from '@shared/game/table/dice'
import type { Rolled } from '@shared/game/table/die'
import { describeCause } from '@shared/wording/log'
import { describeDieRole } from '@shared/wording/fights'
import { useFight } from '../fight/fight'
import { language, chanceText, signed, t } from '../locales/index'
import CharacterChoice from '../roster/CharacterChoice.vue'
import DiceTray from '../table/dice/DiceTray.vue'
import { rollDie } from '../table/dice/roll'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import TickBox from '../ui/TickBox.vue'
import { useHarmDraft, type HarmRow } from './draft'
import HazardFields from './HazardFields.vue'

const given = defineProps<{ ids?: string[]; fighterIds?: number[]; cause?: HarmCause }>()
const emit = defineEmits<{ close: [] }>()

const fight = useFight()
const { draft, rows, step } = useHarmDraft(given)
const causes = computed(() => optionsOf(HARM_CAUSES, (cause) => describeCause(cause, language.value)))
const isFromMount = computed(() => draft.hazard.cause === 'mount')
watch([() => draft.hazard.cause, () => draft.hazard.armourCounts], () => (draft.sfe = {}))

function chooseFighter(id: number, isChosen: boolean): void {
  draft.fighterIds = [...(draft.fighterIds ?? []).filter((other) => other !== id), ...(isChosen ? [id] : [])]
}

function outlookOf({ sheet, sfe }: HarmRow): string {
  const { hazard } = draft
  if (isFromMount.value)
    return t('harm.landing', { chance: chanceText(landingCheck(sheet, sheet.character, hazard).chance) })
  const [least, most] = [1, DAMAGE_DIE].map((face) => harmAt(sheet, hazard, face, sfe).ep)
  return `k20 ${signed(addedSp(sheet.rules.edition, hazard))} SP: ${least}–${most} ÉP`
}

/** The dice typed so far; they were for the form as it stood. */
const faces = shallowRef<Rolled[]>([])
watch(draft, () => (faces.value = []))
const asked = computed(() => step({ faces: faces.value }).asks)
const askedOf = computed(() => rows.value.find(({ id }) => id === asked.value?.by)?.name)

/** The button rolls all that is left; a typed die leads on to the next. */
async function take(typed: TypedFaces): Promise<void> {
  const shown = [...faces.value, ...rollDiceWith(rollDie, asked.value ? [asked.value] : [], typed).dice]
  const next = step({ faces: shown, roll: shown.at(-1)?.typed ? undefined : rollDie })
  if (next.asks) faces.value = next.thrown
  else {
    emit('close')
    await next.mark()
  }
}
</script>

<template>
  <ModalDialog :title="t('harm.title')" width="48rem" @close="emit('close')" @confirm="rows.length > 0 && take([])">
    <ChoiceGroup v-model="draft.hazard.cause" :label="t('harm.cause')" :options="causes" />
    <HazardFields v-model="draft.hazard" :has-riders="rows.some(({ rides }) => rides)" />
    <fieldset v-if="draft.fighterIds">
      <legend class="caption">{{ t('harm.who') }}</legend>
      <div class="row wrap">
        <TickBox
          v-for="{ id, name } in fight.rows.filter(({ state }) => state.out !== 'left')"
          :key="id"
          :model-value="draft.fighterIds.includes(id)"
          :label="name"
          @update:model-value="chooseFighter(id, $event)"
        />
      </div>
    </fieldset>
    <CharacterChoice v-else v-model="draft.ids" :label="t('harm.who')" />
    <table v-if="rows.length > 0" class="table" :aria-label="t('harm.outcome')">
      <tbody>
        <tr v-for="row in rows" :key="row.key">
          <th scope="row">{{ row.name }}</th>
          <td v-if="!isFromMount">
            <div class="row">
              <span class="muted">SFÉ</span>
              <NumberField
                bare
                :model-value="row.sfe"
                :label="t('harm.sfeOf', { name: row.name })"
                :scale="SCALES.sfe"
                @update:model-value="draft.sfe[row.key] = $event"
              />
              <TickBox
                v-if="!draft.fighterIds"
                :model-value="!!row.rides"
                :label="t('harm.rides')"
                @update:model-value="draft.mounted[row.key] = $event"
              />
              <span v-else-if="row.rides" class="muted">{{ t('harm.rides') }}</span>
            </div>
          </td>
          <td class="text outlook">{{ outlookOf(row) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">{{ t('harm.nobody') }}</p>
    <div v-if="rows.length > 0" class="stack tight" @submit.stop>
      <p v-if="faces.length > 0 && asked" class="banner" role="status">
        {{ t('fight.soFar', { faces: faces.map(({ face }) => face).join(', ') }) }}.
        <b>{{ askedOf }}: {{ asked.role === 'roll' ? 'Akrobatika' : describeDieRole(asked.role, language) }}</b>
      </p>
      <TickBox v-if="!draft.fighterIds" v-model="draft.isSecret" class="small" :label="t('check.secret')" />
      <DiceTray v-if="asked" :dice="[asked]" :subjects="askedOf ? [askedOf] : []" @throw="take" />
      <button v-else class="button primary">{{ t('fight.settle') }}</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.outlook {
  font-size: 1.15rem;
  font-weight: 700;
}
</style>
