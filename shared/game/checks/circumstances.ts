// The set modifiers that the skill pages and the szituációk name, and the fortélyok that remove them.
import { raceName } from '../catalog/catalog'
import { fokOf, fortelyTerm, type Holder } from '../character/knowledge'
import { TABLE_ROWS } from '../table-rows'
import type { Term, Terms } from '../terms'

export type Circumstance = keyof typeof TABLE_ROWS.circumstance

export interface CircumstanceRule {
  /** The skills, or the attribute of an attribute check, that it can arise with. */
  on: string[]
  amount: number
  remover?: string
  /** How much each fok of the remover takes off; all of it by default. */
  perFok?: number
  /** It holds for these races only. */
  races?: { ids: string[]; amount: number }
  /** With this handicap Érzékenység counts as -5. */
  handicap?: string
}

export function circumstanceTerms(holder: Holder, circumstances: Circumstance[]): Terms {
  const { rules, character } = holder
  return circumstances.flatMap((id): Terms => {
    const rule = rules.edition.checks.circumstances[id]
    if (!rule) return []
    const { amount, remover, perFok = -amount, races } = rule
    const { race } = character
    return [
      amount !== 0 && { source: 'circumstance', id, amount },
      remover !== undefined && fortelyTerm(holder, remover, (fok) => Math.min(-amount, perFok * fok)),
      races?.ids.includes(race) && { source: 'race', id: race, name: raceName(rules, race), amount: races.amount },
    ]
  })
}

/** For a sense that is lost, Érzékenység counts as -5. */
export function lostSense({ rules, character }: Holder, circumstances: Circumstance[] = []): Term | undefined {
  const id = circumstances
    .map((circumstance) => rules.edition.checks.circumstances[circumstance]?.handicap)
    .find((handicap) => handicap && fokOf(character, handicap) > 0)
  return id ? { source: 'lost-sense', id, name: rules.fortelyok.get(id)?.name, amount: -5 } : undefined
}
