<script setup lang="ts">
import { computed } from 'vue'
import { keysOf } from '@shared/core/keys'
import { ACTIVITIES, type Activity } from '@shared/game/health/life'
import { SCALES } from '@shared/game/scales'
import { MINUTES_IN } from '@shared/game/time/clock'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import CharacterChoice from '../roster/CharacterChoice.vue'
import { displayName } from '../roster/display-name'
import { presentJkIds } from '../roster/present-jks'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import { clockLabel, clockNow, spanLabel } from './clock'
import { useTimeDraft, type TimeRow } from './draft'
import { dangerLabel, outcomeLabel, victimsLabel } from './outcome-label'
import { useRemainder } from './remainder'

const given = defineProps<{ ids?: string[]; minutes?: number }>()
const emit = defineEmits<{ close: [] }>()

const { healing } = useRules().edition.health
const { now, goOn } = useRemainder()
const remainder = (given.ids ?? given.minutes) === undefined ? now : undefined
const { ids = presentJkIds(), minutes } = remainder ?? given
const { draft, wanted, minutes: passing, rows, isRead, pass } = useTimeDraft(ids, minutes, remainder)
// What is left of days may be thousands of minutes.
const opening = { unit: draft.unit, max: Math.max(SCALES.timeSpan.max, draft.amount) }
const scale = computed(() => (draft.unit === opening.unit ? { ...SCALES.timeSpan, max: opening.max } : SCALES.timeSpan))
const victims = computed(() => victimsLabel(rows.value.map(({ passed }) => passed.character)))
const units = computed(() => optionsOf(keysOf(MINUTES_IN), (unit) => t(`time.${unit}`)))
const activities = computed(() => optionsOf(ACTIVITIES, (activity) => t(`time.${activity}`)))

function set({ before: { id } }: TimeRow, changes: Pick<TimeRow, 'activity' | 'isTended'>): void {
  draft.personal[id] = { ...draft.personal[id], ...changes }
}

function setForEveryone(activity: Activity): void {
  draft.activity = activity
  for (const own of Object.values(draft.personal)) delete own.activity
}

async function apply(): Promise<void> {
  const passed = pass()
  emit('close')
  await passed
  await goOn()
}
</script>

<template>
  <ModalDialog
    :title="t('time.passes')"
    :confirm="t(passing > 0 ? 'time.pass' : 'time.toResistance')"
    :disabled="!isRead"
    width="58rem"
    @close="emit('close')"
    @confirm="apply"
  >
    <p v-if="remainder" class="banner">{{ t('time.remainder', { span: spanLabel(remainder.minutes) }) }}</p>
    <div class="row wrap bottom">
      <NumberField v-model="draft.amount" data-first :label="t('time.howLong')" :scale="scale" />
      <ChoiceGroup v-model="draft.unit" bare :label="t('time.unit')" :options="units" />
      <ChoiceGroup
        :model-value="draft.activity"
        :label="t('time.activity')"
        :options="activities"
        @update:model-value="setForEveryone"
      />
      <p class="small muted grow">{{ t('time.rates', healing[draft.activity]) }}</p>
    </div>
    <CharacterChoice v-model="draft.ids" :label="t('time.who')" />
    <p class="clock" role="status">{{ clockLabel(clockNow()) }} → {{ clockLabel(clockNow() + passing) }}</p>
    <p v-if="passing < wanted" class="banner">
      {{
        passing > 0 ? t('time.stopsAtOnset', { span: spanLabel(passing), victims }) : t('time.poisonDue', { victims })
      }}
    </p>
    <table v-if="rows.length > 0 && passing > 0" class="table" :aria-label="t('time.outcome')">
      <tbody>
        <tr v-for="row in rows" :key="row.copy ?? row.before.id">
          <th scope="row">{{ displayName(row.before) }}</th>
          <td>
            <div v-if="row.activity" class="row">
              <SelectField
                bare
                class="activity"
                :model-value="row.activity"
                :label="t('time.activityOf', { name: displayName(row.before) })"
                :options="activities"
                @update:model-value="set(row, { activity: $event })"
              />
              <TickBox
                v-if="row.needsTending"
                :model-value="!!row.isTended"
                :label="t('time.tend')"
                @update:model-value="set(row, { isTended: $event })"
              />
            </div>
          </td>
          <td class="text outcome">
            <b v-if="dangerLabel(row)" class="danger">{{ dangerLabel(row) }}</b>
            <p v-if="outcomeLabel(row)">{{ outcomeLabel(row) }}</p>
            <span v-else-if="!dangerLabel(row)" class="muted">{{ t('time.nothing') }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="rows.some((row) => row.needsTending)" class="small muted">{{ t('time.tendHint') }}</p>
  </ModalDialog>
</template>

<style scoped>
.clock {
  font-size: 1.3rem;
  font-weight: 700;
}

.activity {
  flex: none;
}

.outcome {
  width: 45%;
}
</style>
