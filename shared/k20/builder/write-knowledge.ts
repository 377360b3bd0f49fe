// Our skills and fortélyok as the builder's.
import { fullName, sameName } from '../../core/names'
import { isCommonTongue } from '../../game/character/budgets'
import { MESTERFEGYVER, masteredWeapons, sameWeapon } from '../../game/character/knowledge'
import { LANGUAGE } from '../../game/character/kp'
import type { Character, FortelyEntry, WeaponEntry } from '../../game/character/schema'
import { BOOK } from '../catalog/book'
import { keptOn, keptText } from './kept'
import { keptFields } from './kept-fields'
import { BUILDER_COMMON_TONGUE, type WrittenBuilderFile } from './schema'
import { fortelyName, listedSubject, skillName, subjectName, subjectType, weaponRow } from './spelling'

export function skillRows({ skills }: Character): WrittenBuilderFile['képzettségek'] {
  return skills.flatMap((entry) => {
    const name = skillName(entry.id)
    if (!name) return []
    const { altípus, ...unknown } = keptOn(entry)
    const subject = BOOK.skills.get(entry.id)?.repeatable ? entry.subject : undefined
    const név = fullName({
      name,
      subject: subject && typeof altípus === 'string' ? `${subject} (${altípus})` : subject,
    })
    return { ...unknown, név, szint: entry.level }
  })
}

/** As the player typed it, for as long as it names the same thing. */
function subjectOf(entry: FortelyEntry): string {
  const typed = keptText(entry, 'spec_elem')
  const isCurrent = typed !== '' && sameName(listedSubject(entry.id, typed)?.name ?? typed, entry.subject)
  return isCurrent ? typed : subjectName(entry.id, entry.subject)
}

function fortelyRow(entry: FortelyEntry): WrittenBuilderFile['fortélyok'] {
  const { id, fok, gift, native, subject } = entry
  const név = fortelyName(id)
  if (!név || fok === 0) return []
  // The builder's own links drop a subject that has no type.
  const spec_típus = keptText(entry, 'spec_típus') || subjectType(id) || (subject ? 'egyéb' : '')
  const isFree = gift || (id === LANGUAGE && (native || isCommonTongue(subject)))
  return [{ ...keptOn(entry), név, fok, spec_típus, spec_elem: subjectOf(entry), kiérdemelt: isFree || undefined }]
}

export function fortelyRows(character: Character): WrittenBuilderFile['fortélyok'] {
  const isCarried = (weapon: WeaponEntry): boolean => character.weapons.some((each) => sameWeapon(each, weapon))
  // Melee first: of two that share a name, the reader takes the first for the melee one.
  const masteries = masteredWeapons(character)
    .toSorted((first, second) => first.kind.localeCompare(second.kind))
    .map((weapon) => ({
      név: 'Mesterfegyver',
      fok: weapon.mesterfegyver,
      spec_típus: subjectType(MESTERFEGYVER),
      spec_elem: (!isCarried(weapon) && keptText(weapon, 'spec_elem')) || (weaponRow(weapon) ?? weapon.name),
      kiérdemelt: keptOn(weapon).kiérdemelt === true || undefined,
    }))
  return [...character.fortelyok.flatMap(fortelyRow), ...masteries]
}

export function motherTongueOf(character: Character): string {
  const natives = character.fortelyok.flatMap(
    ({ id, native, subject, fok }) => (id === LANGUAGE && native && fok > 0 && listedSubject(id, subject)?.name) || [],
  )
  const { anyanyelv } = keptFields(character)
  return natives.find((name) => name === anyanyelv) ?? natives[0] ?? BUILDER_COMMON_TONGUE
}
