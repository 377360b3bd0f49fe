<script setup lang="ts">
// The KM's form for a cast, on fighters of whom a phone has only the names.
import { computed, shallowRef } from 'vue'
import type { CastOrder, CastContext } from '@shared/game/magic/cast-plan'
import type { KnownSpell } from '@shared/game/magic/known-spells'
import type { Sheet } from '@shared/game/sheet'
import type { TypedFaces } from '@shared/game/table/dice'
import type { SeatFightCommand } from '@shared/live-table/commands/fight/schema'
import type { SeenFighter } from '@shared/live-table/view-types'
import type { SeatAttack } from '@shared/live-table/view/turn-types'
import { view } from '../../device/view'
import { t } from '../../locales/index'
import CastForm from '../../magic/CastForm.vue'
import { nameLabel } from '../../seen/labels'
import SelectField from '../../ui/SelectField.vue'
import { fighterWithId, sendFightCommand } from './moves'
import TargetList from './TargetList.vue'

const { sheet, spell, attack } = defineProps<{ sheet: Sheet; spell: KnownSpell; attack: SeatAttack }>()

/** As for a blow, and then the caster and the dead. */
const fighters = computed(() => [
  ...new Set([
    ...attack.targets.flatMap(({ id }) => fighterWithId(id) ?? []),
    ...(view.value.shared?.fight?.fighters ?? []),
  ]),
])
const ownId = fighters.value.find(({ characterId }) => characterId === sheet.character.id)?.id ?? ''
const isHelpful = spell.payload.nature === 'helpful'
const isLikely = ({ camp, condition }: SeenFighter): boolean =>
  isHelpful ? camp === 'friend' : camp === 'foe' && condition !== 'down' && condition !== 'dead'

/** A tap adds to a list of several, where the caster would stay ticked unmeant. */
const usualFriends = spell.payload.mostTargets > 1 ? [] : [ownId]
const targets = shallowRef(isHelpful ? usualFriends : [attack.suggested ?? []].flat())
const receiver = shallowRef(ownId)
const motion = computed(() => attack.targets.find(({ id }) => id === targets.value[0])?.motion)

/** The caster's sheet stands in for each: it gives the dice, and the form shows no figure that rests on it. */
const castContext = computed((): CastContext => {
  const caster = { id: ownId, name: sheet.character.name, sheet, isFriend: true }
  function find(id: string): CastContext['caster'] | undefined {
    const fighter = fighterWithId(id)
    return fighter && { ...caster, id, name: nameLabel(fighter), isFriend: fighter.camp === 'friend' }
  }
  return { caster, find, isFighting: true }
})

const cast = (order: CastOrder, typed?: TypedFaces): Promise<void> =>
  sendFightCommand({ kind: 'spell', order: order as Extract<SeatFightCommand, { kind: 'spell' }>['order'], typed })
</script>

<template>
  <div class="stack own-spell">
    <TargetList
      v-if="spell.payload.mostTargets > 0"
      v-model="targets"
      :fighters="fighters"
      :is-likely="isLikely"
      :most="spell.payload.mostTargets"
    />
    <SelectField
      v-if="spell.payload.drains"
      v-model="receiver"
      :label="t('magic.receiver')"
      :options="fighters.map((fighter) => ({ value: fighter.id, label: nameLabel(fighter) }))"
    />
    <CastForm
      :cast-context="castContext"
      :spell="spell"
      :targets="targets"
      :receiver="receiver"
      :motion="motion"
      @cast="cast"
    />
  </div>
</template>

<style scoped>
.own-spell {
  gap: inherit;
}

/* As a blow's dice do, a cast's stay under the thumb while the targets scroll. */
.own-spell > :deep(:has(> .primary)) {
  position: sticky;
  bottom: -2rem;
  padding-block: 0.5rem;
  border-top: 1px solid var(--line);
  background: var(--page);
}
</style>
