<script setup lang="ts">
// A fighter's tactics, situations and effects.
import { X } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { addCondition, removeCondition, setTactics } from '@shared/game/fight/turns/conditions'
import { giveFighterEffect } from '@shared/game/fight/turns/effects'
import { effectLabel } from '@shared/game/effects/effects'
import type { Effect } from '@shared/game/effects/schema'
import type { FightEntry } from '@shared/game/fight/catalog/entry'
import type { ActiveEntry, FighterId } from '@shared/game/fight/schema'
import { usualGrade } from '@shared/game/fight/state/active-modifiers'
import { offersFor, type EntryOffer, type FighterRowView } from '@shared/game/fight/view/view'
import { effectLines } from '../../effects/labels'
import { ownEffect, statusOptions } from '../../effects/status-options'
import { liveStatus } from '../../live-table/status'
import { say, t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import type { PickerOption } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useFight } from '../fight'
import { useForPlayers } from '../for-players/for-players'
import FighterEffects from './FighterEffects.vue'

/** With `ownOnly` the situations that it has from its side or the encounter are not listed. */
const { row, ownOnly } = defineProps<{ row: FighterRowView; ownOnly?: boolean }>()
const fight = useFight()
const players = useForPlayers()

const offers = (): EntryOffer[] => (fight.encounter ? offersFor(fight.context, fight.encounter, row.id) : [])
const offerOf = (id: string): EntryOffer | undefined => offers().find(({ entry }) => entry.id === id)
const held = computed(() =>
  row.state.tactics.length + row.state.conditions.length > 0
    ? offers().filter(({ chosen }) => chosen && !(ownOnly && chosen.shared))
    : [],
)
/** A tactic or a situation by its id, or an effect. */
type Pickable = string | Effect

const options = (): PickerOption<Pickable>[] => [
  ...offers()
    .filter(({ chosen, ban }) => !chosen && ban?.code !== 'barred' && ban?.code !== 'formation')
    .map(({ entry, ban }) => ({
      value: entry.id,
      label: entry.name,
      tag: t(`fight.${entry.kind}`),
      warning: ban && say(ban.reason),
    })),
  ...statusOptions(fight.context.rules).map(({ value, label }) => ({ value, label, tag: t('fight.status') })),
  { value: ownEffect(t('fight.ownEffect')), label: t('fight.ownEffect') },
]

function descriptionOf(picked: Pickable): string {
  if (typeof picked === 'string') return say(offerOf(picked)?.entry.description ?? ['', ''])
  const sheet = fight.context.sheetOf(row.state.character)
  return sheet ? effectLines(sheet, picked).join('; ') : ''
}

/** Players would see an effect before it could be made secret. */
const isSecret = shallowRef(false)
watch(
  () => row.id,
  () => (isSecret.value = false),
)

function give(picked: Effect): void {
  const effect = isSecret.value ? { ...picked, secret: true } : picked
  fight.act((now) => giveFighterEffect(fight.context, now, row.id, effect), `${row.name}: ${effectLabel(effect)}`)
}

/** Without a choice the entry is dropped. */
function set(entry: FightEntry, choice?: ActiveEntry): void {
  const { context } = fight
  const others = row.state.tactics.filter(({ id }) => id !== entry.id)
  fight.act(
    (now) => {
      if (entry.kind === 'tactic') return setTactics(context, now, row.id, choice ? [...others, choice] : others)
      return choice ? addCondition(context, now, row.id, choice) : removeCondition(context, now, row.id, entry.id)
    },
    `${row.name}: ${choice ? entry.name : t('fight.drop', { name: entry.name })}`,
  )
}

/** What waits for the KM's answer, or cannot be had. */
const asked = shallowRef<EntryOffer>()
const grade = shallowRef<number>()
const other = shallowRef<FighterId>()
const others = computed(() =>
  fight.rows.filter(({ id, isUp }) => isUp && id !== row.id).map(({ id, name }) => ({ value: id, label: name })),
)
watch(
  () => JSON.stringify([row.id, row.state.tactics, row.state.conditions]),
  () => (asked.value = undefined),
)

function pick(picked: Pickable): void {
  if (typeof picked !== 'string') return give(picked)
  const offer = offerOf(picked)
  if (!offer) return
  const { entry, grades, ban } = offer
  grade.value = grades && Math.max(grades.min, Math.min(grades.max, usualGrade(entry) ?? grades.min))
  other.value = entry.other && (entry.other === 'mutual' ? row.target : others.value[0]?.value)
  asked.value = offer
  if (!ban && !entry.question && !entry.other) answer()
}

function answer(): void {
  if (asked.value) set(asked.value.entry, { id: asked.value.entry.id, grade: grade.value, other: other.value })
  asked.value = undefined
}
</script>

<template>
  <div class="stack tight">
    <TypeAhead :label="t('fight.addEffect')" :options="options" @pick="pick">
      <template #preview="{ value }">{{ descriptionOf(value) }}</template>
    </TypeAhead>
    <TickBox
      v-if="liveStatus.campaign && !players.isNjk(row)"
      v-model="isSecret"
      class="small"
      :label="t('effects.giveInSecret')"
    />
    <p v-if="asked?.ban" class="small danger" role="alert">{{ say(asked.ban.reason) }}</p>
    <div v-else-if="asked" class="banner stack tight">
      <b>{{ asked.entry.name }}</b>
      <p v-if="asked.entry.question">{{ say(asked.entry.question) }}</p>
      <div class="row bottom wrap">
        <NumberField
          v-if="asked.grades && grade !== undefined"
          v-model="grade"
          :label="t('fight.grade')"
          :scale="asked.grades"
        />
        <SelectField v-if="asked.entry.other" v-model="other" :label="t('fight.withWhom')" :options="others" />
        <button type="button" class="button primary" @click="answer">{{ t('fight.apply') }}</button>
        <button type="button" class="button" data-cancels @click="asked = undefined">{{ t('app.cancel') }}</button>
      </div>
    </div>
    <FighterEffects :row="row" />
    <div v-for="{ entry, chosen, grades } in held" :key="entry.id" class="row">
      <span class="grow">
        <RuleName :id="entry.id" :kind="entry.kind">{{ entry.name }}</RuleName>
        <span v-if="chosen?.other" class="small muted">· {{ fight.rowOf(chosen.other)?.name }}</span>
        <span v-if="entry.class === 'T'" class="small muted">
          · {{ say(entry.description) }} {{ t('fight.reminder') }}
        </span>
      </span>
      <NumberField
        v-if="chosen && grades && grades.max > grades.min"
        bare
        :model-value="chosen.grade ?? grades.min"
        :label="t('fight.gradeOf', { name: entry.name })"
        :scale="grades"
        @update:model-value="set(entry, { ...chosen, until: undefined, grade: $event })"
      />
      <IconButton :icon="X" :label="t('fight.drop', { name: entry.name })" @click="set(entry)" />
    </div>
  </div>
</template>
