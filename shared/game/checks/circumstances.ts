// The set modifiers that the skill pages and the szituációk name, and the fortélyok that remove them.
import { entriesOf } from '../../core/keys'
import { raceName } from '../catalog/catalog'
import { fokOf, fortelyTerm, type CharacterContext } from '../character/knowledge'
import type { Rulebook } from '../rulebook'
import type { Side } from '../table/schema'
import { TABLE_ROWS } from '../table-rows'
import type { Term, Terms } from '../terms'
import { CIRCUMSTANCE_TABLES, type TableId } from './circumstance-tables'

export type Circumstance = keyof typeof TABLE_ROWS.circumstance

export interface CircumstanceRule {
  /** The skills, or the attribute of an attribute check, that it can arise with. */
  on: string[]
  amount: number
  /** One row of a table holds at a time. */
  table?: TableId
  /** The amount is added to the target, or is the difficulty itself. By default it is added to the roll. */
  to?: 'target' | 'difficulty'
  remover?: string
  /** How much each fok of the remover takes off; all of it by default. */
  perFok?: number
  /** It holds for these races only. */
  races?: { ids: string[]; amount: number }
  /** With this handicap Érzékenység counts as -5. */
  handicap?: string
}

export function circumstanceTerms(context: CharacterContext, circumstances: Circumstance[]): Terms {
  const { rules, character } = context
  return circumstances.flatMap((id): Terms => {
    const rule = rules.edition.checks.circumstances[id]
    if (!rule || rule.to) return []
    const { amount, remover, perFok = -amount, races } = rule
    const { race } = character
    return [
      amount !== 0 && { source: 'circumstance', id, amount },
      remover !== undefined && fortelyTerm(context, remover, (fok) => Math.min(-amount, perFok * fok)),
      races?.ids.includes(race) && { source: 'race', id: race, name: raceName(rules, race), amount: races.amount },
    ]
  })
}

export type CircumstanceRow = CircumstanceRule & { id: Circumstance }

export const chosenRows = ({ edition }: Rulebook, circumstances: Circumstance[] = []): CircumstanceRow[] =>
  circumstances.flatMap((id) => {
    const rule = edition.checks.circumstances[id]
    return rule ? [{ ...rule, id }] : []
  })

export const plainTerm = ({ id, amount }: CircumstanceRow): Term => ({ source: 'circumstance', id, amount })

/** The difficulty, named for the row that set it, and what the circumstances add to it. */
export function targetTerms(rules: Rulebook, target: number, circumstances?: Circumstance[]): Term[] {
  const rows = chosenRows(rules, circumstances)
  const setter = rows.find(({ to, amount }) => to === 'difficulty' && amount === target)
  return [
    setter ? { source: 'set-difficulty', id: setter.id, amount: target } : { source: 'difficulty', amount: target },
    ...rows.filter(({ to }) => to === 'target').map(plainTerm),
  ]
}

/** What the KM may choose from for one side of a check. */
export function offeredTo(
  { edition }: Rulebook,
  { skill, attributes, tables: named = [] }: Side,
): { tables: { id: TableId; rows: CircumstanceRow[] }[]; ticks: CircumstanceRow[] } {
  const rows = entriesOf(edition.checks.circumstances)
    .map(([id, rule]) => ({ ...rule, id }))
    .filter(({ on }) => on.includes(skill?.id ?? `${attributes[0]}`))
  const tables = entriesOf(CIRCUMSTANCE_TABLES)
    .filter(([id, { ofSkill }]) => ofSkill || named.includes(id))
    .map(([id]) => ({ id, rows: rows.filter(({ table }) => table === id) }))
  return { tables: tables.filter((table) => table.rows.length > 0), ticks: rows.filter(({ table }) => !table) }
}

/** The side's circumstances with another row of a table, or with none. */
export const withRow = (rules: Rulebook, side: Side, table: TableId, row: Circumstance | undefined): Circumstance[] => [
  ...chosenRows(rules, side.circumstances).flatMap((chosen) => (chosen.table === table ? [] : [chosen.id])),
  ...(row ? [row] : []),
]

/** For a sense that is lost, Érzékenység counts as -5. */
export function lostSense(
  { rules, character }: CharacterContext,
  circumstances: Circumstance[] = [],
): Term | undefined {
  const id = circumstances
    .map((circumstance) => rules.edition.checks.circumstances[circumstance]?.handicap)
    .find((handicap) => handicap && fokOf(character, handicap) > 0)
  return id ? { source: 'lost-sense', id, name: rules.fortelyok.get(id)?.name, amount: -5 } : undefined
}
