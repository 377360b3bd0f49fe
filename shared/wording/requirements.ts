import { say, signed } from '../core/phrase'
import { isGroup } from '../core/requirements'
import type { Language } from '../core/text'
import { ATTRIBUTE_NAMES } from '../game/attributes'
import type { Requirement } from '../game/catalog/schema'
import { BOOK } from '../k100/catalog/book'

export function describeRequirement(need: Requirement, language: Language): string {
  const or = say([' vagy ', ' or '], language)
  const nameIn = (index: { get(id: string): { name: string } | undefined }, id: string): string =>
    index.get(id)?.name ?? id
  if (isGroup(need)) {
    const parts = need.of.map((part) =>
      isGroup(part) ? `(${describeRequirement(part, language)})` : describeRequirement(part, language),
    )
    return parts.join(need.type === 'any' ? or : say([' és ', ' and '], language))
  }
  switch (need.type) {
    case 'attribute':
      return `${ATTRIBUTE_NAMES[need.id]} ${signed(need.min)}`
    case 'skill':
      return `${nameIn(BOOK.skills, need.id)} ${need.min}`
    case 'fortely':
      return say(['{name} {min}. fok', '{name} fok {min}'], language, {
        name: nameIn(BOOK.fortelyok, need.id),
        min: need.min,
      })
    case 'race':
      return say(['faj: {names}', 'race: {names}'], language, {
        names: need.ids.map((id) => nameIn(BOOK.races, id)).join(or),
      })
    case 'tradition': {
      const names = need.ids?.map((id) => nameIn(BOOK.traditions, id)).join(or)
      return names ? `Tradíció ${need.min} (${names})` : `Tradíció ${need.min}`
    }
    case 'level':
      return say(['{min}. tapasztalati szint', 'level {min}'], language, { min: need.min })
    case 'note':
      return need.text[language]
  }
}

export const describeRequirements = (needs: Requirement[], language: Language): string =>
  needs.map((need) => describeRequirement(need, language)).join('; ')
