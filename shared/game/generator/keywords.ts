// Which archetypes want an entry, so that a picker finds Zárnyitás for "tolvaj".
import { LANGUAGES } from '../../core/text'
import { alternativesOf, type Archetype } from './archetype'
import { suggestedArchetypes } from './suggestions'

/** By the id of a skill, fortély or weapon: the names of those who want it, in every language. */
export function archetypeKeywords(own: Archetype[]): Map<string, string> {
  const keywords = new Map<string, string>()
  for (const { name, skills, fortelyok, melee, ranged } of [...LANGUAGES.flatMap(suggestedArchetypes), ...own]) {
    const wishes = [...skills.map(({ wish }) => wish), ...fortelyok, ...melee, ...ranged]
    for (const id of wishes.flatMap((wish) => alternativesOf(wish).ids))
      keywords.set(id, `${keywords.get(id) ?? ''} ${name}`)
  }
  return keywords
}
