<script setup lang="ts">
// A fighter's effects as tags: those that it has, and those that it is to begin the fight with.
import { computed } from 'vue'
import { effectLabel, withoutEffects } from '@shared/game/effects/effects'
import { withEffectEdited } from '@shared/game/effects/giving'
import type { Effect } from '@shared/game/effects/schema'
import { isOriginal } from '@shared/game/fight/schema'
import { editEffect, removeEffect } from '@shared/game/fight/turns/effects'
import type { FighterRowView } from '@shared/game/fight/view/view'
import EffectTag from '../../effects/EffectTag.vue'
import { changeOfEffects } from '../../effects/giving'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useFight } from '../fight'

const { row } = defineProps<{ row: FighterRowView }>()
const fight = useFight()

const effects = computed(() => [...(row.state.effects ?? []), ...(row.state.pendingEffects ?? [])])
const owner = computed(() => {
  const sheet = fight.context.sheetOf(row.state.character)
  return sheet && { rules: sheet.rules, character: { ...sheet.character, effects: effects.value } }
})

/** Without `edits` it is removed. Before the start a character's own effect is changed on its sheet. */
function change(effect: Effect, edits?: Partial<Effect>): void {
  const { context, undoScope, isRunning } = fight
  const { uid = '' } = effect
  if (!isRunning && isOriginal(row.state) && row.state.effects?.includes(effect)) {
    const recipe = changeOfEffects(context.rules, (now) =>
      edits ? withEffectEdited(now, uid, edits) : withoutEffects(now.character, (held) => held.uid === uid),
    )
    return void useCharacters().edit(row.state.character, recipe, {
      screen: 'screen' in undoScope ? undoScope.screen : undefined,
    })
  }
  const name = effectLabel(effect)
  fight.act(
    (now) => (edits ? editEffect(context, now, row.id, uid, edits) : removeEffect(context, now, row.id, uid)),
    `${row.name}: ${edits ? name : t('fight.drop', { name })}`,
  )
}
</script>

<template>
  <ul v-if="owner && effects.length > 0" class="fighter-effects" :aria-label="t('effects.of', { name: row.name })">
    <li v-for="effect in effects" :key="effect.uid">
      <EffectTag :owner="owner" :effect="effect" @edit="change(effect, $event)" @remove="change(effect)" />
    </li>
  </ul>
</template>

<style scoped>
.fighter-effects {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.25rem;
  font-weight: 400;
}

li {
  display: flex;
  max-width: 100%;
}
</style>
