// 062_01, 062_02, 071: the combat values before harcmodor and weapon, and what those two add.
import { BOOK } from '../../k100/catalog/book'
import type { AimingAttribute } from '../attributes'
import { addUp, type Breakdown, type Term, type Terms } from '../terms'
import { MESTERFEGYVER, attributeTerm, fortelyTerm, fortelyTermAt, skillLevel } from './knowledge'
import type { Build } from './schema'

export type CombatValue = 'ke' | 'te' | 've' | 'ce'
export type BaseValues = Record<CombatValue, Breakdown>

export const constant = (amount: number): Term => ({ source: 'constant', amount })

export const baseCe = (build: Build, attribute: AimingAttribute): Terms => [
  constant(-30),
  { source: 'cm', amount: build.cm },
  attributeTerm(build, attribute, 2),
]

/** What a fighter and a caster alike start their KÉ from. */
export const reactionTerms = (build: Build): Terms => [
  constant(10),
  attributeTerm(build, 'gyorsasag'),
  attributeTerm(build, 'intelligencia'),
  { source: 'level', value: build.level, amount: build.level },
]

export function baseValues(build: Build): BaseValues {
  const agility = [attributeTerm(build, 'ugyesseg', 2), attributeTerm(build, 'gyorsasag', 2)]
  return {
    // R13
    ke: addUp([...reactionTerms(build), fortelyTerm(build, 'gyors-kezdemenyezes', (fok) => 3 * fok)]),
    te: addUp([constant(20), attributeTerm(build, 'ero', 2), ...agility, { source: 'hm', amount: build.hm.te }]),
    ve: addUp([constant(120), ...agility, { source: 'hm', amount: build.hm.ve }]),
    ce: addUp(baseCe(build, 'onuralom')),
  }
}

export function harcmodorBonus(level: number, value: CombatValue): number {
  if (value === 'ke') return [-20, -10, -5][level] ?? level - 3
  return (level < 3 ? 10 : 3) * (level - 3)
}

export function harcmodorTerm(build: Build, id: string, value: CombatValue): Term {
  const level = skillLevel(build, id)
  return {
    source: 'harcmodor',
    id,
    name: BOOK.skills.get(id)?.name,
    value: level,
    amount: harcmodorBonus(level, value),
  }
}

/** R12 */
const MESTERFEGYVER_BONUS = { ke: 2, te: 3, ve: 3, ce: 3, sp: 1 }

export const mesterfegyverTerm = (fok: number, value: CombatValue | 'sp'): Term | undefined =>
  fok > 0 ? fortelyTermAt(MESTERFEGYVER, fok, fok * MESTERFEGYVER_BONUS[value]) : undefined

export const weaponTerm = ({ id, name }: { id: string; name: string }, amount: number): Term => ({
  source: 'weapon',
  id,
  name,
  amount,
})
