// A campaign's own archetypes, whose wishes name the book's entries by id.
import { fullName } from '../core/names'
import type { CatalogChoice } from '../game/character/knowledge'
import { alternativesOf, type Archetype } from '../game/generator/archetype'
import type { Rulebook } from '../game/rulebook'
import { convertArmourKey } from './arms'
import { conversionChange, type ConversionChange } from './changes'
import { SZAKMA, counterpart, craftOf, fortelyCounterpart, renaming, skillCounterpart } from './counterparts'
import { convertSubject } from './fortelyok'

type List = 'skills' | 'fortelyok' | 'melee' | 'ranged' | 'hatterek'

const distinct = (texts: string[]): string[] => [...new Set(texts)].filter(Boolean)

function counterpartIn(list: List, from: CatalogChoice): CatalogChoice | undefined {
  if (list === 'skills') return skillCounterpart(from)
  return list === 'fortelyok' ? fortelyCounterpart({ ...from, subject: convertSubject(from) }) : counterpart(list, from)
}

/** Everything that a wish may stand for. */
function choicesOf(rules: Rulebook, list: List, wish: string): CatalogChoice[] {
  const { ids, subjects } = alternativesOf(wish)
  return ids.flatMap((id) => {
    const name = rules[list].get(id)?.name ?? id
    return subjects.length > 0 ? subjects.map((subject) => ({ id, name, subject })) : [{ id, name }]
  })
}

/** Empty when there is nothing to wish for. */
function wishFor(choices: CatalogChoice[]): string {
  const parts = [choices.map(({ id }) => id), choices.map(({ subject = '' }) => subject)]
  return distinct(parts.map((part) => distinct(part).join('|'))).join(':')
}

/** `rules` is k100 under the campaign's house rules. */
export function convertArchetype(rules: Rulebook, archetype: Archetype, changes: ConversionChange[]): Archetype {
  const convertWish = (list: List, wish: string): string =>
    wishFor(
      choicesOf(rules, list, wish).flatMap((from) => {
        const to = counterpartIn(list, from)
        if (to) changes.push(...renaming(list, from, to))
        else changes.push(conversionChange('archetype-trimmed', { archetype: archetype.name, name: fullName(from) }))
        return to ?? []
      }),
    )
  const converted = (list: Exclude<List, 'skills'>): string[] =>
    distinct(archetype[list].map((wish) => convertWish(list, wish)))

  // Several Szakmák are one Kézművesség, at the pace of the best, and a Kézműves fortély for each.
  const skills = new Map<string, Archetype['skills'][number]>()
  for (const entry of archetype.skills) {
    const wish = convertWish('skills', entry.wish)
    if (wish) skills.set(wish, { ...entry, wish, pace: Math.max(entry.pace, skills.get(wish)?.pace ?? 0) })
  }
  const crafts = archetype.skills.map(({ wish }) =>
    wishFor(choicesOf(rules, 'skills', wish).flatMap(({ id, subject }) => (id === SZAKMA && craftOf(subject)) || [])),
  )
  const { armour } = archetype
  const structures = alternativesOf(armour?.structure ?? '').ids.map((id) =>
    convertArmourKey('structures', id, changes),
  )
  return {
    ...archetype,
    skills: [...skills.values()],
    fortelyok: distinct([...converted('fortelyok'), ...crafts]),
    melee: converted('melee'),
    ranged: converted('ranged'),
    hatterek: converted('hatterek'),
    armour: armour && { ...armour, structure: distinct(structures).join('|') },
  }
}
