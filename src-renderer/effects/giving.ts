// An effect comes to, or leaves, any number of characters as one action.
import { groupedBy } from '@shared/core/keys'
import type { CharacterContext } from '@shared/game/character/knowledge'
import type { Character } from '@shared/game/character/schema'
import { effectLabel, withoutEffects } from '@shared/game/effects/effects'
import { withEffect } from '@shared/game/effects/giving'
import type { Effect } from '@shared/game/effects/schema'
import type { Rulebook } from '@shared/game/rulebook'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { changeCharacters, type NamedAction } from '../roster/change-many'
import type { CharacterRecipe } from '../roster/characters'

/** An edit may be run again on a newer state, so the effects are worked out from the character that it is given. */
export const changeOfEffects =
  (rules: Rulebook, next: (owner: CharacterContext) => Character): CharacterRecipe =>
  (draft) => {
    const { effects, wounds } = next({ rules, character: draft })
    Object.assign(draft, { effects, wounds })
  }

const changeAll = (
  ids: string[],
  nameOf: (names: string) => string,
  next: (owner: CharacterContext) => Character,
): Promise<NamedAction> => changeCharacters(ids, nameOf, changeOfEffects(useRules().rulebook, next))

export const giveEffect = (ids: string[], effect: Effect): Promise<NamedAction> =>
  changeAll(
    ids,
    (names) => t('effects.given', { names, effect: effectLabel(effect) }),
    (owner) => withEffect(owner, effect),
  )

interface HeldEffect {
  label: string
  holders: Character[]
}

/** Each effect that any of them has, once. */
export function heldEffects(characters: Character[]): HeldEffect[] {
  const held = characters.flatMap((holder) => holder.effects.map((effect) => ({ label: effectLabel(effect), holder })))
  return [...groupedBy(held, ({ label }) => label)].map(([label, same]) => ({
    label,
    holders: [...new Set(same.map(({ holder }) => holder))],
  }))
}

export const takeEffect = ({ label, holders }: HeldEffect): Promise<NamedAction> =>
  changeAll(
    holders.map(({ id }) => id),
    (names) => t('effects.taken', { names, effect: label }),
    ({ character }) => withoutEffects(character, (effect) => effectLabel(effect) === label),
  )
