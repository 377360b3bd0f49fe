// The notes of the weapons in a fighter's hands, as sources of changes.
import { sourceOf, type ChangeSource } from '../../effects/resolve'
import type { EffectOwner } from '../catalog/entry'

export const isWeaponNote = ({ term }: ChangeSource): boolean => term.source === 'weapon-note'

/** Without a `foe`, what holds against anyone. Two weapons of a kind have one note. */
export function weaponNoteSources(owner: EffectOwner, foe?: EffectOwner): ChangeSource[] {
  const { held } = owner.profile
  return held.flatMap((values, index) => {
    const { id, name } = values.weapon
    const isRepeated = held.slice(0, index).some(({ weapon }) => weapon.id === id)
    const changes = !isRepeated && owner.rules.edition.fights.weaponNotes[id]?.changes?.(owner, values, foe)
    return changes ? [sourceOf({ source: 'weapon-note', id, name, amount: 0 }, changes)] : []
  })
}
