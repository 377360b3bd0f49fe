// What a campaign keeps of the KM's table: its pins and its own szituációk.
import { fullName } from '../core/names'
import { entryKey, type CatalogChoice } from '../game/character/knowledge'
import { linksOfSkill, type Rulebook } from '../game/rulebook'
import { TABLE_ROWS } from '../game/table-rows'
import { campaignTableSchema, type Side, type CampaignTable } from '../game/table/schema'
import { conversionChange, type ConversionChange } from './changes'
import { SZAKMA, craftOf, fortelyCounterpart, renaming, skillCounterpart } from './counterparts'

/** The campaign's rules in each edition. */
export interface Rulebooks {
  before: Rulebook
  after: Rulebook
}

function carried(
  list: 'skills' | 'fortelyok',
  from: CatalogChoice,
  changes: ConversionChange[],
): CatalogChoice | undefined {
  const to = list === 'skills' ? skillCounterpart(from) : fortelyCounterpart(from)
  if (to) changes.push(...renaming(list, from, to))
  return to
}

function convertPins(pinned: CatalogChoice[], changes: ConversionChange[]): CatalogChoice[] {
  const pins = pinned.flatMap((pin) => {
    const to = carried('skills', pin, changes)
    if (!to) changes.push(conversionChange('pin-dropped', { name: fullName(pin) }))
    return to ?? []
  })
  // Several Szakmák are one Kézművesség.
  return [...new Map(pins.map((pin) => [entryKey(pin, true), pin])).values()]
}

function convertSide<Whole extends Side>(
  { before, after }: Rulebooks,
  situation: string,
  side: Whole,
  changes: ConversionChange[],
): Whole {
  function kept(list: 'skills' | 'fortelyok', from?: CatalogChoice): CatalogChoice | undefined {
    const to = from && carried(list, from, changes)
    if (from && !to) changes.push(conversionChange('situation-trimmed', { situation, name: fullName(from) }))
    return to
  }
  const skill = kept('skills', side.skill)
  const linkOf = (rules: Rulebook, of: CatalogChoice | undefined, id: string): Side['called'][number]['kind'] =>
    linksOfSkill(rules, of?.id ?? '').find(({ fortely }) => fortely === id)?.kind
  const called = side.called.flatMap((call): Side['called'] => {
    const to = kept('fortelyok', call)
    const or = kept('fortelyok', before.fortelyok.get(call.or ?? ''))
    // Where k20 no longer links the two, the KM's call keeps the kind that it had.
    const kindOf = (id: string): typeof call.kind =>
      call.kind ?? (linkOf(after, skill, id) ? undefined : linkOf(before, side.skill, call.id))
    const first = to ?? or
    return first ? [{ ...first, kind: kindOf(first.id), or: to && or?.id }] : []
  })
  const craft = side.skill?.id === SZAKMA ? craftOf(side.skill.subject) : undefined
  if (craft && linkOf(after, skill, craft.id)) called.unshift(craft)
  const circumstances = side.circumstances?.filter((id) => {
    const isKnown = id in after.edition.checks.circumstances
    if (!isKnown)
      changes.push({ ...conversionChange('situation-trimmed', { situation }), label: TABLE_ROWS.circumstance[id] })
    return isKnown
  })
  const substitute = kept('skills', side.substitute)
  return { ...side, skill, called, circumstances, substitute }
}

export function convertSavedChecks<Check extends CampaignTable['situations'][number]>(
  rules: Rulebooks,
  checks: Check[],
  changes: ConversionChange[],
): Check[] {
  return checks.flatMap((check) => {
    const { name: situation, setup } = check
    const lost = [setup.skill, setup.opposing?.skill].find((skill) => skill && !skillCounterpart(skill))
    if (lost) {
      changes.push(conversionChange('situation-dropped', { situation, name: fullName(lost) }))
      return []
    }
    const opposing = setup.opposing && convertSide(rules, situation, setup.opposing, changes)
    return [{ ...check, setup: { ...convertSide(rules, situation, setup, changes), opposing } }]
  })
}

export function convertTable(rules: Rulebooks, table: CampaignTable, changes: ConversionChange[]): CampaignTable {
  // The copies have new ids, and KÉ is on another scale.
  if (table.initiative.length > 0) changes.push(conversionChange('initiative-cleared'))
  const situations = convertSavedChecks(rules, table.situations, changes)
  const pinned = convertPins(table.pinned, changes)
  return campaignTableSchema.parse({
    ...table,
    pinned,
    situations,
    initiative: [],
    openRoll: undefined,
    encounters: undefined,
  })
}
