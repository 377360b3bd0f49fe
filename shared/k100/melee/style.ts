// What a shield and Harci akrobatika add to a way of fighting.
import { fokOf, fortelyTerm, skillLevel } from '../../game/character/knowledge'
import type { Character } from '../../game/character/schema'
import { suppressIf, type SuppressionReason, type Term } from '../../game/terms'
import { SHIELDS } from '../catalog/armour'
import { armourValues, isMetal, wornArmour } from './armour'

export type MeleeValue = 'ke' | 'te' | 've'

/** fortelyok.harci/pajzshasznalat, R16 */
export function shieldTerm(character: Character, value: MeleeValue, bothHandsBusy: boolean): Term | undefined {
  if (character.shield?.place !== 'hand' || value === 'ke') return undefined
  const id = character.shield.size
  const shield = SHIELDS[id]
  const fok = fokOf(character, 'pajzshasznalat')
  const amount = value === 'te' ? (shield.te[fok] ?? 0) : fok > 0 ? shield.ve : shield.ve / 2
  if (amount === 0) return undefined
  return suppressIf(
    { source: 'shield', id, name: shield.name, value: fok, amount },
    bothHandsBusy && 'needs-both-hands',
  )
}

function whyNoAcrobatics(character: Character, blades: number): SuppressionReason | undefined {
  const armour = wornArmour(character)
  if (character.withoutAcrobatics) return 'switched-off'
  if (blades > 1) return 'blades-too-long'
  return armour && (isMetal(armour) || armourValues(armour).fullMgt.total > 10) ? 'armour-too-stiff' : undefined
}

/** fortelyok.harci/harci_akrobatika */
export function acrobaticsTerm(character: Character, value: MeleeValue, blades: number): Term | undefined {
  if (value === 'ke') return undefined
  const term = fortelyTerm(character, 'harci-akrobatika', (fok) =>
    Math.ceil((skillLevel(character, 'akrobatika') * fok) / 2),
  )
  return term && suppressIf(term, whyNoAcrobatics(character, blades))
}
