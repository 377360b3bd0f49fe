<script setup lang="ts">
// Gives the selected fighters a situation or a status, or ends one that any of them has.
import { addCondition, removeCondition } from '@shared/game/fight/turns/conditions'
import { giveFighterEffect } from '@shared/game/fight/turns/effects'
import { isShareable } from '@shared/game/fight/turns/shared-situations'
import { statusOptions } from '../../effects/status-options'
import { say, t } from '../../locales/index'
import type { PickerOption } from '../../ui/options'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useFight } from '../fight'
import { changeSelected } from './changes'
import { useSelection } from './selection'

interface Change {
  description: string
  apply(): void
}

const fight = useFight()
const selection = useSelection()

function options(): PickerOption<Change>[] {
  const { rules } = fight.context
  const { conditions } = rules.edition.fights
  const option = (entryId: string, label: string, step: Parameters<typeof changeSelected>[1]): PickerOption<Change> => {
    const { kind = 'status', description, question } = conditions.get(entryId) ?? {}
    const texts = [description, question].flatMap((text) => (text ? [say(text)] : []))
    return {
      label,
      tag: t(`fight.${kind}`),
      value: { description: texts.join(' '), apply: () => changeSelected(label, step) },
    }
  }
  const held = new Set(
    selection.rows
      .flatMap(({ state }) => [...state.conditions, ...(state.effects ?? []), ...(state.pendingEffects ?? [])])
      .map(({ id }) => id),
  )
  return [
    ...conditions.all
      .filter(({ id }) => held.has(id))
      .map(({ id, name }) => option(id, t('fight.drop', { name }), (...step) => removeCondition(...step, id))),
    ...conditions.all
      .filter(isShareable)
      .map(({ id, name }) => option(id, name, (...step) => addCondition(...step, { id }))),
    ...statusOptions(rules).map(({ value, label }) =>
      option(value.id, label, (...step) => giveFighterEffect(...step, value)),
    ),
  ]
}
</script>

<template>
  <TypeAhead :label="t('selection.give')" :options="options" @pick="$event.apply()">
    <template #preview="{ value }">{{ value.description }}</template>
  </TypeAhead>
</template>
