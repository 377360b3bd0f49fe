// A character's fortélyok.
import { fullName } from '../core/names'
import { MESTERFEGYVER } from '../game/character/knowledge'
import type { FortelyEntry } from '../game/character/schema'
import type { Sheet } from '../game/sheet'
import { conversionChange, type ConversionChange } from './changes'
import { NEW, OLD, counterpart, fortelyCounterpart, renaming } from './counterparts'
import { fortelySuccessors } from './successors'

/** By k100's fok, the nearest in KP: a fok gave 4, and gives 6. */
const LASTING_INJURY = [0, 1, 1, 2, 3, 3]

/** Only a top fok that k20 has lowered cuts; one that was too high before stays, as the sheet's problem. */
function convertFok({ id, fok }: FortelyEntry, newId: string): number {
  if (id === 'tartos-serules') return LASTING_INJURY[fok] ?? fok
  const [before = 0, after = 0] = [OLD.fortelyok.get(id)?.foks.length, NEW.fortelyok.get(newId)?.foks.length]
  return after < before ? Math.min(fok, after) : fok
}

/** Mesterfegyver's subject is a weapon, which may have a new name too. */
export function convertSubject({ id, subject }: Pick<FortelyEntry, 'id' | 'subject'>): string | undefined {
  if (id !== MESTERFEGYVER || !subject) return subject
  const kind = OLD.melee.find(subject) ? 'melee' : 'ranged'
  const weapon = OLD[kind].find(subject)
  return (weapon && counterpart(kind, weapon)?.name) ?? subject
}

const isNowPaid = ({ id, gift }: FortelyEntry, newId: string): boolean =>
  !gift && OLD.fortelyok.get(id)?.group === 'szabad' && NEW.fortelyok.get(newId)?.group !== 'szabad'

export function convertFortelyok(original: Sheet, changes: ConversionChange[]): FortelyEntry[] {
  return original.character.fortelyok.flatMap((entry, index) => {
    const name = fullName(entry)
    const to = fortelyCounterpart({ ...entry, subject: convertSubject(entry) })
    if (!to) {
      const kp = original.purchases.fortelyok[index]?.cost ?? 0
      changes.push(conversionChange('fortely-dropped', { name, fok: entry.fok, kp }, fortelySuccessors(entry)))
      return []
    }
    const fok = convertFok(entry, to.id)
    changes.push(...renaming('fortelyok', entry, to))
    if (fok !== entry.fok) changes.push(conversionChange('fok-changed', { name, from: entry.fok, to: fok }))
    if (isNowPaid(entry, to.id)) changes.push(conversionChange('now-paid', { name, to: fullName(to) }))
    if (entry.id === 'vertviselet') changes.push(conversionChange('rigid-armour-only', { name, to: to.name }))
    return [{ ...entry, ...to, fok }]
  })
}
