<script setup lang="ts">
import { computed, ref } from 'vue'
import { diaryEntrySchema } from '@shared/game/evening/diary'
import { hasMoney } from '@shared/game/money/coins'
import { SCALES } from '@shared/game/scales'
import { MINUTES_IN } from '@shared/game/time/clock'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { gearName } from '../money/labels'
import MoneyFields from '../money/MoneyFields.vue'
import { displayName } from '../roster/display-name'
import { activeFilters } from '../roster/filters'
import { spanLabel } from '../time/clock'
import { useRemainder } from '../time/remainder'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import { useEveningDraft, type Personal } from './draft'
import EntryFields from './EntryFields.vue'
import { gainsLabel } from './gains'
import { blankEntry, useDiary } from './diary'
import { headingOf } from './heading'
import LootList from './LootList.vue'

const PERSONAL = [
  { key: 'levels', scale: SCALES.levelsGained },
  { key: 'szilank', scale: SCALES.szilank },
] as const

const emit = defineEmits<{ close: [] }>()

const { edition } = useRules()
const { healing } = edition.health
const { draft, members, outcomes, restMinutes, victims, remainder, edits } = useEveningDraft()
const entry = ref(blankEntry())

const receivers = computed(() =>
  [...outcomes.value].map(([id, { after }]) => ({ value: id, label: displayName(after) })),
)
const restDays = computed(() => Math.floor((restMinutes.value ?? 0) / MINUTES_IN.days))
const handouts = computed(() => {
  const gains = [...outcomes.value.values()].flatMap((outcome) => outcome.gains ?? [])
  const purse = draft.isForPurse && hasMoney(draft.money) ? { ...draft.money } : undefined
  return draft.restDays > 0 || gains.length > 0 || purse
    ? { restDays: restDays.value || undefined, gains, purse }
    : undefined
})
const gainsOf = (id: string): string | undefined => {
  const gains = outcomes.value.get(id)?.gains
  return gains && gainsLabel(gains)
}

/** Nothing that was entered may go to nobody. */
const objection = computed(() => {
  const stray = draft.loot.find(({ receiverId }) => !outcomes.value.has(receiverId))
  if (stray) return t('evening.noReceiver', { name: gearName(edition, stray.gear) })
  return outcomes.value.size === 0 && !draft.isForPurse && hasMoney(draft.money) && t('evening.noSharers')
})
const isBegun = computed(() => handouts.value !== undefined || (entry.value.title + entry.value.text).trim() !== '')
const isReady = computed(
  () =>
    isBegun.value &&
    restMinutes.value !== undefined &&
    !objection.value &&
    diaryEntrySchema.safeParse(entry.value).success,
)

function set(id: string, changes: Partial<Personal>): void {
  draft.personal[id] = { ...draft.personal[id], ...changes }
}

function setForEveryone(key: 'levels' | 'szilank', amount: number): void {
  draft.forEveryone[key] = amount
  for (const own of Object.values(draft.personal)) Reflect.deleteProperty(own, key)
}

async function apply(): Promise<void> {
  const written = { ...entry.value, text: entry.value.text.trim(), handouts: handouts.value }
  const [made, left] = [edits(), remainder()]
  const { keep, goOn } = useRemainder()
  if (draft.restDays > 0) keep(left)
  emit('close')
  const name = `${t('evening.after')}: ${headingOf(written)}`
  const [done] = await Promise.all([useDiary().write(name, written, ...made), router.push('/journal')])
  offerUndo(left.minutes > 0 ? t('evening.doneButRest', { span: spanLabel(left.minutes) }) : t('evening.done'), done)
  if (draft.restDays > 0) await goOn()
}
</script>

<template>
  <ModalDialog
    :title="t('evening.after')"
    :confirm="t('evening.apply')"
    :disabled="!isReady"
    :precious="isBegun"
    stepwise
    width="62rem"
    @close="emit('close')"
    @confirm="apply"
  >
    <div class="stack tight">
      <div class="row wrap bottom">
        <MoneyFields v-model="draft.money" :scale="SCALES.coinsFound" />
        <TickBox v-model="draft.isForPurse" :label="t('evening.intoPurse')" />
        <NumberField v-model="draft.restDays" :label="t('evening.restDays')" :scale="SCALES.restDays" />
        <SelectField v-model="draft.filter" class="grow" :label="t('evening.who')" :options="activeFilters()" />
      </div>
      <p class="small muted">
        {{ draft.isForPurse ? '' : t('evening.moneyHint') }} {{ t('evening.restHint', healing.resting) }}
      </p>
      <p v-if="restMinutes !== undefined && restDays < draft.restDays" class="banner">
        {{
          restMinutes > 0
            ? t('time.stopsAtOnset', { span: spanLabel(restMinutes), victims })
            : t('time.poisonDue', { victims })
        }}
      </p>
    </div>
    <table v-if="members.length > 0" class="table">
      <thead>
        <tr>
          <th>{{ t('sheet.name') }}</th>
          <th v-for="{ key } in PERSONAL" :key="key">{{ t(`evening.${key}`) }}</th>
          <th class="outcome">{{ t('evening.outcome') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{{ t('evening.everyone') }}</th>
          <td v-for="{ key, scale } in PERSONAL" :key="key">
            <NumberField
              bare
              :model-value="draft.forEveryone[key]"
              :label="t(`evening.${key}Of`, { name: t('evening.everyone') })"
              :scale="scale"
              @update:model-value="setForEveryone(key, $event)"
            />
          </td>
          <td />
        </tr>
        <tr v-for="{ character, ...member } in members" :key="character.id">
          <th scope="row">
            <TickBox
              :model-value="member.takesPart"
              :label="displayName(character)"
              @update:model-value="set(character.id, { takesPart: $event })"
            />
          </th>
          <td v-for="{ key, scale } in PERSONAL" :key="key">
            <NumberField
              v-if="member.takesPart"
              bare
              :model-value="member[key]"
              :label="t(`evening.${key}Of`, { name: displayName(character) })"
              :scale="scale"
              @update:model-value="set(character.id, { [key]: $event })"
            />
          </td>
          <td class="text small">
            {{ gainsOf(character.id) }}
            <p v-if="outcomes.get(character.id)?.losesSzilank" class="muted">
              {{ t('evening.mostSzilank', { most: SCALES.szilank.max }) }}
            </p>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="banner">{{ t('evening.nobody') }}</p>
    <LootList v-model="draft.loot" :receivers="receivers" />
    <EntryFields v-model="entry" />
    <template #actions>
      <span v-if="objection" class="danger clip" role="alert">{{ objection }}</span>
    </template>
  </ModalDialog>
</template>

<style scoped>
.outcome {
  width: 45%;
}
</style>
