import type { Request } from '@shared/api'
import type { Character } from '@shared/game/character/schema'

/** By character, as the window last sent them: an undo or an import may have changed the database's since. */
const lastBulk = new Map<string, Pick<Character, 'milestones' | 'portrait'>>()

/** Puts back the ledger and the portrait that a save has left out. */
export function wholeCharacter({ character, withLastBulk }: Request<'characters.save'>): Character {
  const { id, milestones, portrait } = character
  if (!withLastBulk) lastBulk.set(id, { milestones, portrait })
  const bulk = lastBulk.get(id)
  if (!bulk) throw new Error('The ledger and the portrait were never sent')
  return { ...character, ...bulk }
}
