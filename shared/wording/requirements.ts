import { say, signed } from '../core/phrase'
import { isGroup } from '../core/requirements'
import type { Language } from '../core/text'
import { ATTRIBUTE_NAMES } from '../game/attributes'
import type { Catalog } from '../game/catalog/catalog'
import type { Requirement } from '../game/catalog/schema'

const MOST_RACES_NAMED = 5

export function describeRequirement(catalog: Catalog, need: Requirement, language: Language): string {
  const or = say([' vagy ', ' or '], language)
  const nameIn = (index: { get(id: string): { name: string } | undefined }, id: string): string =>
    index.get(id)?.name ?? id
  if (isGroup(need)) {
    const skills = need.of.filter((part) => part.type === 'skill')
    const min = skills[0]?.min
    if (
      need.type === 'any' &&
      need.of.length > 2 &&
      skills.filter((each) => each.min === min).length === need.of.length
    ) {
      const names = skills.map(({ id }) => nameIn(catalog.skills, id))
      return `${names.slice(0, -1).join(', ')}${or}${names.at(-1)} ${min}`
    }
    const parts = need.of.map((part) =>
      isGroup(part)
        ? `(${describeRequirement(catalog, part, language)})`
        : describeRequirement(catalog, part, language),
    )
    return parts.join(need.type === 'any' ? or : say([' és ', ' and '], language))
  }
  switch (need.type) {
    case 'attribute':
      return `${ATTRIBUTE_NAMES[need.id]} ${signed(need.min)}`
    case 'skill':
      return `${nameIn(catalog.skills, need.id)} ${need.min}`
    case 'fortely':
      return say(['{name} {min}. fok', '{name} fok {min}'], language, {
        name: nameIn(catalog.fortelyok, need.id),
        min: need.min,
      })
    case 'without':
      return say(['nem lehet {name}', 'no {name}'], language, { name: nameIn(catalog.fortelyok, need.id) })
    case 'race': {
      const others = catalog.races.all.filter(({ id }) => !need.ids.includes(id)).map(({ name }) => name)
      if (need.ids.length > MOST_RACES_NAMED && others.length < need.ids.length)
        return say(['bármely faj, kivéve: {names}', 'any race but {names}'], language, { names: others.join(', ') })
      return say(['faj: {names}', 'race: {names}'], language, {
        names: need.ids.map((id) => nameIn(catalog.races, id)).join(or),
      })
    }

    case 'tradition': {
      const names = need.ids?.map((id) => nameIn(catalog.traditions, id)).join(or)
      return names ? `Tradíció ${need.min} (${names})` : `Tradíció ${need.min}`
    }
    case 'level':
      return say(['{min}. tapasztalati szint', 'level {min}'], language, { min: need.min })
    case 'note':
      return need.text[language]
  }
}

const withoutLevels = (need: Requirement): string =>
  JSON.stringify(need, (key, value: unknown) => (key === 'min' ? undefined : value))

const demand = (need: Requirement): number =>
  isGroup(need) ? need.of.reduce((sum, part) => sum + demand(part), 0) : 'min' in need ? need.min : 0

/** Of those that differ only in their levels, the highest is told. */
export function describeRequirements(catalog: Catalog, needs: Requirement[], language: Language): string {
  const highest = new Map<string, Requirement>()
  for (const need of needs) {
    const earlier = highest.get(withoutLevels(need))
    if (!earlier || demand(need) > demand(earlier)) highest.set(withoutLevels(need), need)
  }
  return [...highest.values()].map((need) => describeRequirement(catalog, need, language)).join('; ')
}
