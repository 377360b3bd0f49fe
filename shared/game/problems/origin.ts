// What a race and a tradition ask for and rule out. An edition says to whom these apply.
import { raceName } from '../catalog/catalog'
import { TRADITION, fokOf, skillLevel, traditionsOf, type CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import { sheetFieldOf, overLimitFinding, type SheetField, type Finding } from './problem'

const lastOf = (character: Character, list: 'skills' | 'fortelyok', id: string): SheetField =>
  sheetFieldOf(
    list,
    character[list].findLastIndex((entry) => entry.id === id),
  )

/** 021: a race that has Érzék fortélyok must take at least one fok of them. */
export function missingSense({ rules, character }: CharacterContext): Finding | false {
  const race = rules.races.get(character.race)
  const senses = Object.keys(race?.senses ?? {})
  if (!race || senses.length === 0 || senses.some((id) => fokOf(character, id) > 0)) return false
  const options = senses.map((id) => rules.fortelyok.get(id)?.name).join(', ')
  return { code: 'sense-required', field: 'fortelyok', params: { name: race.name, options } }
}

export function closedToRace(
  context: CharacterContext,
  race: string,
  list: 'skills' | 'fortelyok',
  id: string,
): Finding | false {
  const { rules, character } = context
  const held = list === 'skills' ? skillLevel(context, id) : fokOf(character, id)
  if (character.race !== race || held === 0) return false
  const params = { name: rules[list].get(id)?.name ?? id, race: raceName(rules, race), value: held }
  return { code: 'closed-to-race', field: lastOf(character, list, id), params }
}

/** `beside` is a tradition that may be held with another. */
export function severalTraditions(context: CharacterContext, beside?: string): Finding | false {
  const counted = traditionsOf(context).filter(({ tradition }) => beside === undefined || tradition?.id !== beside)
  return overLimitFinding('several-traditions', lastOf(context.character, 'skills', TRADITION), counted.length, 1)
}
