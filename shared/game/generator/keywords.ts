// Which archetypes want an entry, so that a picker finds Zárnyitás for "tolvaj".
import { sameName } from '../../core/names'
import { LANGUAGES } from '../../core/text'
import { WEAPON_KINDS } from '../catalog/vocabulary'
import { traditionNamed } from '../catalog/catalog'
import { TRADITION } from '../character/knowledge'
import type { Rulebook } from '../rulebook'
import { alternativesOf, type Archetype } from './archetype'
import { suggestedArchetypes } from './suggestions'

/** For a skill, fortély or weapon: the names of those who want it, in every language. */
export function archetypesWanting(rules: Rulebook, own: Archetype[]): (id: string, subject?: string) => string[] {
  const wanted = new Map<string, { name: string; subjects: string[] }[]>()
  for (const archetype of [...LANGUAGES.flatMap(suggestedArchetypes), ...own]) {
    const { name, skills, fortelyok, melee, ranged } = archetype
    const harcmodorok = WEAPON_KINDS.flatMap((kind) =>
      alternativesOf(archetype[kind][0] ?? '').ids.flatMap((id) => rules[kind].get(id)?.harcmodor ?? []),
    )
    for (const wish of [...skills.map((skill) => skill.wish), ...harcmodorok, ...fortelyok, ...melee, ...ranged]) {
      const { ids, subjects } = alternativesOf(wish)
      for (const id of ids) wanted.set(id, [...(wanted.get(id) ?? []), { name, subjects }])
    }
  }
  const fits = (id: string, wished: string, subject: string): boolean =>
    sameName(wished, subject) || (id === TRADITION && sameName(traditionNamed(rules, wished)?.name, subject))
  return (id, subject) =>
    (wanted.get(id) ?? [])
      .filter(({ subjects }) => !subject || subjects.length === 0 || subjects.some((each) => fits(id, each, subject)))
      .map(({ name }) => name)
}
