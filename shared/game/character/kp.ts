// 015, 016, 034, 035, 040, 042
import { total } from '../../core/breakdown'
import { fullName } from '../../core/names'
import type { FortelyGroup } from '../catalog/vocabulary'
import { fortelyOf, skillOf, weaponOf, type Rulebook } from '../rulebook'
import { addUp, type Breakdown, type Term } from '../terms'
import { castsSpells, masteredWeapons, traditionLevel } from './knowledge'
import type { Build, FortelyEntry } from './schema'

/** The whole price of levels 0 to 15 (R1). */
const SKILL_COSTS = {
  corrected: [0, 3, 4, 6, 9, 13, 18, 24, 31, 38, 46, 55, 65, 76, 88, 101],
  printed: [0, 6, 10, 16, 24, 34, 46, 60, 76, 94, 114, 136, 160, 186, 214, 244],
}
export const KP_PER_FOK = 6
export const KP_PER_MODIFIER_POINT = 2

export const COMBAT_GROUPS: FortelyGroup[] = ['harci', 'tavharc', 'lovas', 'slan']
export const PRIMER_GROUPS: FortelyGroup[] = [...COMBAT_GROUPS, 'misztikus', 'magiamodszer']

export const skillCost = (rules: Rulebook, level: number): number => SKILL_COSTS[rules.options.skillCosts][level] ?? 0

export type FreeReason = 'gift' | 'free-pick' | 'tradition' | 'kiemelt'

export interface Purchase {
  kind: 'skill' | 'fortely' | 'mesterfegyver' | 'hm' | 'cm'
  id: string
  name: string
  /** The level, fok or points bought. */
  value: number
  cost: number
  primer: boolean
  free?: FreeReason
}

/** R28 */
export const isFreeByTradition = (build: Build, entry: FortelyEntry): boolean =>
  entry.id === 'irastudo' && traditionLevel(build, castsSpells) >= 3

function fortelyPurchases(rules: Rulebook, build: Build): Purchase[] {
  let freePicks = build.level
  return build.fortelyok.map((entry) => {
    const { name, group, grantsKp = 0 } = fortelyOf(rules, entry)
    const purchase = (cost: number, free?: FreeReason): Purchase => ({
      kind: 'fortely',
      id: entry.id,
      name: fullName({ name, subject: entry.subject }),
      value: entry.fok,
      cost,
      primer: PRIMER_GROUPS.includes(group),
      free,
    })
    if (entry.gift) return purchase(0, 'gift')
    if (group === 'kiemelt') return purchase(0, 'kiemelt')
    if (isFreeByTradition(build, entry)) return purchase(0, 'tradition')
    if (group === 'hatrany') return purchase(0 - grantsKp * entry.fok)
    const picked = group === 'szabad' ? Math.min(freePicks, entry.fok) : 0
    freePicks -= picked
    return purchase(KP_PER_FOK * (entry.fok - picked), picked > 0 ? 'free-pick' : undefined)
  })
}

export interface Purchases {
  /** In the order of the build's own lists. */
  skills: Purchase[]
  fortelyok: Purchase[]
  combat: Purchase[]
}

/** Everything that was bought, with its price. A handicap has a negative one. */
export function purchasesOf(rules: Rulebook, build: Build): Purchases {
  const primer = (kind: Purchase['kind'], id: string, name: string, value: number, price: number): Purchase => ({
    kind,
    id,
    name,
    value,
    cost: value * price,
    primer: true,
  })
  return {
    skills: build.skills.map((entry) => {
      const skill = skillOf(rules, entry)
      const name = fullName({ name: skill.name, subject: entry.subject })
      const cost = skillCost(rules, entry.level)
      return { kind: 'skill', id: entry.id, name, value: entry.level, cost, primer: skill.primer }
    }),
    fortelyok: fortelyPurchases(rules, build),
    combat: [
      ...masteredWeapons(build).map((weapon) => {
        const name = `Mesterfegyver: ${weaponOf(rules, weapon).name}`
        return primer('mesterfegyver', `${weapon.kind}/${weapon.id}`, name, weapon.mesterfegyver, KP_PER_FOK)
      }),
      primer('hm', 'te', 'HM (TÉ)', build.hm.te, KP_PER_MODIFIER_POINT),
      primer('hm', 've', 'HM (VÉ)', build.hm.ve, KP_PER_MODIFIER_POINT),
      primer('cm', 'cm', 'CM', build.cm, KP_PER_MODIFIER_POINT),
    ],
  }
}

export const allOf = ({ skills, fortelyok, combat }: Purchases): Purchase[] => [...skills, ...fortelyok, ...combat]

export interface Budget {
  total: Breakdown
  spent: Breakdown
  left: number
}

export const budget = (available: Breakdown, spent: Breakdown): Budget => ({
  total: available,
  spent,
  left: available.total - spent.total,
})

/** R29: the current Intelligencia and Emlékezet count for every level. */
export function kpIncome({ level, attributes }: Build): { free: Term; szekunder: Term } {
  const perLevel = (source: Term['source'], value: number): Term => ({ source, value, amount: level * value })
  return {
    free: perLevel('kp-free', 50 + attributes.intelligencia),
    szekunder: perLevel('kp-szekunder', 20 + attributes.emlekezet),
  }
}

const SPENDING_SOURCES: Record<Purchase['kind'], Term['source']> = {
  skill: 'kp-skills',
  fortely: 'kp-fortelyok',
  mesterfegyver: 'kp-mesterfegyver',
  hm: 'hm',
  cm: 'cm',
}

function spending(purchases: Purchase[]): Breakdown {
  return addUp(
    Object.entries(SPENDING_SOURCES).map(([kind, source]) => {
      const amount = total(purchases.map(({ kind: bought, cost }) => (bought === kind && cost > 0 ? cost : 0)))
      return amount > 0 && { source, amount }
    }),
  )
}

/** R29: handicap KP raises the whole budget, but not the part that may go to primer knowledge. */
export function kpBudgets(build: Build, purchases: Purchases): { kp: Budget; primerKp: Budget } {
  const { free, szekunder } = kpIncome(build)
  const all = allOf(purchases)
  const handicaps = all
    .filter(({ cost }) => cost < 0)
    .map(({ id, name, value, cost }): Term => ({ source: 'fortely', id, name, value, amount: -cost }))
  return {
    kp: budget(addUp([free, szekunder, ...handicaps]), spending(all)),
    primerKp: budget(addUp([free]), spending(all.filter(({ primer }) => primer))),
  }
}
