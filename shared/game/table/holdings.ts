// Who has what: each skill and fortély at the table, with those who have it, the best first.
import { byName, fullName } from '../../core/names'
import { MESTERFEGYVER, entryKey, grantedSkills, masteredWeapons, type CatalogChoice } from '../character/knowledge'
import type { Character } from '../character/schema'
import type { Rulebook } from '../rulebook'
import { withPresentName } from './present-names'

export interface Holding {
  key: string
  list: 'skills' | 'fortelyok'
  entry: CatalogChoice
  /** With its subject. */
  name: string
  /** With the level or the fok. */
  holders: { character: Character; value: number }[]
}

type Owned = CatalogChoice & Pick<Holding, 'list'> & { value: number }

function ownedBy(rules: Rulebook, character: Character): Owned[] {
  const skills = [...character.skills, ...grantedSkills({ rules, character })]
  const masteries = masteredWeapons(character).map(({ name, mesterfegyver }) => ({
    id: MESTERFEGYVER,
    name: 'Mesterfegyver',
    subject: name,
    fok: mesterfegyver,
  }))
  return [
    ...skills.map((entry): Owned => ({ ...entry, list: 'skills', value: entry.level })),
    ...[...character.fortelyok, ...masteries].map((entry): Owned => ({
      ...entry,
      list: 'fortelyok',
      value: entry.fok,
    })),
  ]
    .filter(({ value }) => value > 0)
    .map((owned) => withPresentName(rules, owned.list, owned))
}

export function holdingsOf(rules: Rulebook, party: Character[]): Holding[] {
  const holdings = new Map<string, Holding>()
  for (const character of party) {
    for (const { list, id, name, subject, value } of ownedBy(rules, character)) {
      const key = `${list}/${entryKey({ id, subject }, true)}`
      const holding = holdings.get(key) ?? {
        key,
        list,
        entry: { id, name, subject },
        name: fullName({ name, subject }),
        holders: [],
      }
      const last = holding.holders.at(-1)
      if (last?.character === character) last.value = Math.max(last.value, value)
      else holding.holders.push({ character, value })
      holdings.set(key, holding)
    }
  }
  for (const { holders } of holdings.values()) holders.sort((first, other) => other.value - first.value)
  return [...holdings.values()].sort(byName)
}
