// Turns the names typed on the command line into entries.
import { findOrRefuse, findWithSubject, foldName, fullName, indexByName, sameName } from '@shared/core/names'
import { Refusal } from '@shared/core/refusal'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '@shared/game/attributes'
import { TRADITION, type CatalogChoice } from '@shared/game/character/knowledge'
import type { Character } from '@shared/game/character/schema'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { statusFromText } from '@shared/game/effects/effects'
import { withEffect } from '@shared/game/effects/giving'
import type { Rulebook } from '@shared/game/rulebook'
import { rangedWeapons, type Sheet } from '@shared/game/sheet'

export function attributeNamed(name: string): AttributeId {
  const id = ATTRIBUTES.find((candidate) => candidate === foldName(name))
  if (!id) throw new Refusal('unknown-attribute', { name, options: Object.values(ATTRIBUTE_NAMES).join(', ') })
  return id
}

/** A bare name must fit at most one entry of each character. */
export function choiceNamed(
  rules: Rulebook,
  list: 'skills' | 'fortelyok',
  typed: string,
  party: Character[],
): CatalogChoice {
  const own = indexByName<CatalogChoice>(party.flatMap((character): CatalogChoice[] => character[list]))
  const found = findWithSubject<CatalogChoice>(rules[list], typed) ?? findWithSubject(own, typed)
  if (!found) throw new Refusal(list === 'skills' ? 'unknown-skill' : 'unknown-fortely', { name: typed })
  const { id, name } = found.entry
  if (found.subject) {
    return {
      id,
      name,
      subject: (id === TRADITION ? rules.traditions.find(found.subject)?.name : undefined) ?? found.subject,
    }
  }
  for (const character of party) {
    const entries: CatalogChoice[] = character[list].filter((entry) => entry.id === id)
    if (entries.some(({ subject }) => !sameName(subject, entries[0]?.subject))) {
      throw new Refusal('ambiguous-name', {
        name: typed,
        character: character.name,
        options: entries.map(fullName).join(', '),
      })
    }
  }
  return { id, name }
}

/** For a helped check: a bare name means the roller's own subject, so that a smith is not helped by a baker. */
export function rollersChoice(
  rules: Rulebook,
  list: 'skills' | 'fortelyok',
  typed: string,
  roller: Character,
  helpers: Character[],
): CatalogChoice {
  const isOwn = (choice: CatalogChoice): CatalogChoice | undefined => roller[list].find(({ id }) => id === choice.id)
  const known = findWithSubject<CatalogChoice>(rules[list], typed)
  const choice = choiceNamed(rules, list, typed, known && isOwn(known.entry) ? [roller] : [roller, ...helpers])
  return { ...choice, subject: choice.subject ?? isOwn(choice)?.subject }
}

export function weaponNamed(sheet: Sheet, typed: string): RangedValues {
  const weapons = rangedWeapons(sheet.weapons)
  const id = findOrRefuse(indexByName(weapons.map(({ weapon }) => weapon)), typed)?.id
  const fitting = weapons.filter(({ weapon }) => weapon.id === id)
  const [first] = fitting
  const character = sheet.character.name
  if (!first)
    throw new Refusal('no-such-weapon', {
      name: typed,
      character,
      options: weapons.map(({ weapon }) => weapon.name).join(', ') || '-',
    })
  if (fitting.some(({ bare }) => bare.ce.total !== first.bare.ce.total)) {
    const options = fitting.map(({ weapon, bare }) => `${weapon.name} (CÉ ${bare.ce.total})`).join(', ')
    throw new Refusal('ambiguous-name', { name: typed, character, options })
  }
  return first
}

/** With those of `--status` besides its own, as if the KM had given them. */
export const withStatuses = (rules: Rulebook, given: Character, typed: string[]): Character =>
  typed.reduce((character, text) => withEffect({ rules, character }, statusFromText(rules, text)), given)
