// What k20 calls an entry of k100. A rename is known from k20's catalog, which keeps former names as aliases.
import { fullName, type NameIndex, type Named } from '../core/names'
import { traditionNamed } from '../game/catalog/catalog'
import { TRADITION, type CatalogChoice } from '../game/character/knowledge'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { conversionChange, type ConversionChange } from './changes'
import { godIn } from '../game/magic/priest'

export const OLD = K100.catalog
export const NEW = K20.catalog

export const SZAKMA = 'szakma'

type List = 'skills' | 'fortelyok' | 'hatterek' | 'races' | 'melee' | 'ranged' | 'traditions'

/**
 * Nothing when k20 has dropped it. A custom entry stays as it is, unless k20's book has its name:
 * every file that holds it would be read as the book's entry anyway.
 */
export function counterpart(list: List, { id, name }: Named): CatalogChoice | undefined {
  const old: Named | undefined = OLD[list].get(id)
  const index: NameIndex<Named> = NEW[list]
  const found = index.get(id) ?? index.find(old?.name ?? name)
  if (found) return { id: found.id, name: found.name }
  return old ? undefined : { id, name }
}

/** The traditions that became a skill of the race. */
const MYSTERIES: Record<string, string> = { amund: 'faj-miszterium-amund', dzsenn: 'faj-miszterium-dzsenn' }

export const oldTradition = ({ id, subject }: CatalogChoice): Named | undefined =>
  id === TRADITION ? traditionNamed(OLD, subject) : undefined

export function skillCounterpart(skill: CatalogChoice): CatalogChoice | undefined {
  const tradition = oldTradition(skill)
  const mystery = tradition && NEW.skills.get(MYSTERIES[tradition.id] ?? '')
  if (mystery) return { id: mystery.id, name: mystery.name, subject: undefined }
  const name = tradition && counterpart('traditions', tradition)?.name
  const god = godIn(OLD, skill.subject)
  const subject = tradition ? name && (god ? `${name} (${god})` : name) : skill.subject
  if (tradition && !subject) return undefined
  const found = counterpart('skills', skill)
  return found && { ...found, subject: skill.id === SZAKMA ? undefined : subject }
}

export function fortelyCounterpart(fortely: CatalogChoice): CatalogChoice | undefined {
  const found = counterpart('fortelyok', fortely)
  return found && { ...found, subject: fortely.subject }
}

/** The fortély that stands for a Szakma's subject (Kézművesség's page). */
export function craftOf(subject = ''): CatalogChoice | undefined {
  const farming = NEW.fortelyok.find(subject)?.id === 'gazdalkodas'
  const craft = NEW.fortelyok.find(farming ? subject : `Kézműves: ${subject}`)
  return craft && { id: craft.id, name: craft.name }
}

/** What there is to say when `from` is carried over as `to`. */
export function renaming(list: List, from: CatalogChoice, to: CatalogChoice): ConversionChange[] {
  const params = { name: fullName(from), to: fullName(to) }
  if (!OLD[list].get(from.id) && NEW[list].get(to.id)) return [conversionChange('now-in-book', params)]
  return params.name === params.to ? [] : [conversionChange('renamed', params)]
}
