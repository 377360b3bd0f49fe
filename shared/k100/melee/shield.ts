// fortelyok.harci/pajzshasznalat, R16: what a shield gives in a fight and costs on checks.
import { SHIELDS } from '../../game/catalog/armoury'
import { fokOf } from '../../game/character/knowledge'
import type { Character } from '../../game/character/schema'
import type { CheckTask } from '../../game/checks/check-rules'
import type { ArmsRules, MeleeValue } from '../../game/melee/weapon'
import { addUp, type Term } from '../../game/terms'

/** `te` is by fok of Pajzshasználat. */
const SHIELD_VALUES = {
  kis: { ve: 10, te: [-10, 0], skill: { hand: -1, back: 0 }, attribute: { hand: 0, back: 0 } },
  kozepes: { ve: 30, te: [-15, -5], skill: { hand: -3, back: -2 }, attribute: { hand: -2, back: -1 } },
  nagy: { ve: 50, te: [-20, -10], skill: { hand: -6, back: -4 }, attribute: { hand: -4, back: -3 } },
}

export function shieldTerm(character: Character, value: MeleeValue): Term | undefined {
  if (character.shield?.place !== 'hand' || value === 'ke') return undefined
  const id = character.shield.size
  const { te, ve } = SHIELD_VALUES[id]
  const fok = fokOf(character, 'pajzshasznalat')
  const amount = value === 'te' ? (te[fok] ?? 0) : fok > 0 ? ve : ve / 2
  return amount === 0 ? undefined : { source: 'shield', id, name: SHIELDS[id].name, value: fok, amount }
}

export function shieldHindrance({ shield }: Character, check: CheckTask['kind']): Term | undefined {
  if (!shield) return undefined
  const amount = SHIELD_VALUES[shield.size][check][shield.place]
  return amount < 0 ? { source: 'shield-carried', id: shield.size, name: SHIELDS[shield.size].name, amount } : undefined
}

export const shieldFigures: ArmsRules['shield'] = ({ character }) => ({
  ve: addUp([shieldTerm(character, 've')]),
  te: addUp([shieldTerm(character, 'te')]),
  skill: addUp([shieldHindrance(character, 'skill')]),
  attribute: addUp([shieldHindrance(character, 'attribute')]),
})
