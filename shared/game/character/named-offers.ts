// What a name typed into a picker offers beyond the listed entries: one with a subject, or a custom one.
import { cutsOf, matching, sameName, sameSpelling, type NameIndex, type Named } from '../../core/names'
import { freshCustomId, isCustom } from '../catalog/custom'
import { skillCategory } from '../file/house-entries'
import { fortelyOf, skillOf } from '../rulebook'
import type { Sheet } from '../sheet'
import { MESTERFEGYVER, TRADITION, type CatalogChoice } from './knowledge'
import { fortelyOffer, skillOffer, traditionSubjects, type PurchaseOffer } from './offers'

/** "Nyelvismeret ork", "Nyelvismeret (ork)" and "ork nyelvismeret". */
function inEitherOrder(typed: string): ReturnType<typeof cutsOf> {
  const cuts = cutsOf(typed.replace(/\s*\((.*)\)\s*$/, ' $1'), ' ')
  return [
    ...cuts,
    ...cuts.toReversed().flatMap(({ name, subject }) => (subject ? [{ name: subject, subject: name }] : [])),
  ]
}

/** "Nyelvismeret: ork". Before a colon the name may be half typed; without one it must be whole. */
function choicesNamed({ rules }: Sheet, list: 'skills' | 'fortelyok', typed: string): CatalogChoice[] {
  const index: NameIndex<Named & { repeatable: boolean }> = rules[list]
  const labelled = index.all.map((entry) => ({ entry, label: entry.name, keywords: entry.aliases?.join(' ') }))
  const begun = (name: string): typeof index.all =>
    (name.trim() ? matching(labelled, name) : []).map(({ entry }) => entry)
  const readings = typed.includes(':')
    ? cutsOf(typed).map(({ name, subject }) => ({ subject, entries: begun(name) }))
    : inEitherOrder(typed).map(({ name, subject }) => ({ subject, entries: index.fitting(name) }))
  const { subject, entries = [] } = readings.find((reading) => reading.entries.length > 0) ?? {}
  return entries
    .filter(({ repeatable }) => repeatable && subject)
    .map(({ id, name }) => {
      const listed = rules.subjects[id]?.find((known) => sameName(known.name, subject))
      return { id, name, subject: listed?.name ?? subject }
    })
}

const placeOf = (entries: CatalogChoice[], { id, subject }: CatalogChoice): number =>
  entries.findIndex((entry) => entry.id === id && sameName(entry.subject, subject))

/** The id for a custom entry of this name; none if the rulebook has the name. */
export function customIdFor(index: NameIndex<Named>, own: Named[], name: string): string | undefined {
  if (index.fitting(name).length > 0) return undefined
  const isAnothers = (id: string): boolean =>
    index.get(id) !== undefined || own.some((entry) => entry.id === id && !sameSpelling(entry.name, name))
  return freshCustomId(name, isAnothers)
}

/** What a custom entry is priced as, until the KM says otherwise. */
export const CUSTOM_CATEGORY = { skills: 'szekunder', fortelyok: 'altalanos' } as const

export interface NamedOffers {
  /** The rulebook's entries, with the subject that was typed. */
  meant: PurchaseOffer[]
  /** Only where the name means nothing in the rulebook. */
  custom?: PurchaseOffer
}

export function skillsNamed(sheet: Sheet, typed: string): NamedOffers {
  const { rules, character } = sheet
  const choices = choicesNamed(sheet, 'skills', typed)
  const traditions = traditionSubjects(rules).map((label) => ({ label }))
  const isListed = ({ id, subject = '' }: CatalogChoice): boolean =>
    id === TRADITION && matching(traditions, subject).length > 0
  const meant = choices
    .filter((choice) => !isListed(choice) && placeOf(character.skills, choice) < 0)
    .map((choice) => {
      const skill = skillOf(rules, choice)
      return skillOffer(sheet, { ...choice, category: isCustom(skill) ? skillCategory(skill) : undefined })
    })
  const id = choices.length === 0 && customIdFor(rules.skills, character.skills, typed)
  return { meant, custom: id ? skillOffer(sheet, { id, name: typed, category: CUSTOM_CATEGORY.skills }) : undefined }
}

export function fortelyokNamed(sheet: Sheet, typed: string): NamedOffers {
  const { rules, character } = sheet
  const choices = choicesNamed(sheet, 'fortelyok', typed)
  const meant = choices.flatMap((choice): PurchaseOffer[] => {
    // Its subjects are the weapons, which are all listed.
    if (choice.id === MESTERFEGYVER) return []
    const fortely = fortelyOf(rules, choice)
    const index = placeOf(character.fortelyok, choice)
    const owned = character.fortelyok[index]
    if (!owned)
      return [fortelyOffer(sheet, { ...choice, fok: 1, category: isCustom(fortely) ? fortely.group : undefined })]
    return owned.fok < fortely.foks.length ? [fortelyOffer(sheet, { ...owned, fok: owned.fok + 1 }, index)] : []
  })
  const id = choices.length === 0 && customIdFor(rules.fortelyok, character.fortelyok, typed)
  return {
    meant,
    custom: id ? fortelyOffer(sheet, { id, name: typed, fok: 1, category: CUSTOM_CATEGORY.fortelyok }) : undefined,
  }
}
