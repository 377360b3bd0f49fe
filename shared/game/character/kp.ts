// What everything costs in KP, and how much there is to spend.
import { total } from '../../core/breakdown'
import { fullName } from '../../core/names'
import type { Fortely } from '../catalog/schema'
import type { FortelyGroup } from '../catalog/vocabulary'
import { fortelyOf, skillOf, weaponOf, type Rulebook } from '../rulebook'
import { addUp, type Breakdown, type Term } from '../terms'
import { castsSpells, masteredWeapons, traditionLevel, weaponKey, type CharacterContext } from './knowledge'
import type { Build } from './schema'

export const KP_PER_FOK = 6
export const LANGUAGE = 'nyelvismeret'

export const COMBAT_GROUPS: FortelyGroup[] = ['harci', 'tavharc', 'lovas', 'slan']
export const PRIMER_GROUPS: FortelyGroup[] = [...COMBAT_GROUPS, 'misztikus', 'magiamodszer', 'metodus']

export const skillCost = (rules: Rulebook, level: number): number =>
  rules.edition.tables.skillCosts(rules.options)[level] ?? 0

type FreeReason = 'gift' | 'free-pick' | 'tradition' | 'kiemelt'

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

export const isFreeByTradition = (context: CharacterContext<Build>, { freeWithTradition }: Fortely): boolean =>
  freeWithTradition !== undefined && traditionLevel(context, castsSpells) >= freeWithTradition

/** The fortélyok of which some come free with the levels. */
export const QUOTAS = ['szabad', 'kulturkor', 'helyismeret'] as const
export type Quota = (typeof QUOTAS)[number]

export const quotaOf = ({ id, group }: Fortely): Quota | undefined =>
  QUOTAS.find((quota) => quota === id || quota === group)

export const quotasAt = (level: number): Record<Quota, number> => ({
  szabad: level,
  kulturkor: Math.ceil(level / 2),
  helyismeret: Math.ceil(level / 2),
})

export function fortelyPurchases(context: CharacterContext<Build>): Purchase[] {
  const { rules, character } = context
  const { sellsExtraPicks } = rules.edition.tables
  const freePicks = quotasAt(character.level)
  return character.fortelyok.map((entry) => {
    const fortely = fortelyOf(rules, entry)
    const { name, group, grantsKp = 0 } = fortely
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
    if (entry.id === LANGUAGE || (group === 'kiemelt' && !sellsExtraPicks)) return purchase(0, 'kiemelt')
    if (isFreeByTradition(context, fortely)) return purchase(0, 'tradition')
    if (group === 'hatrany') return purchase(0 - grantsKp * entry.fok)
    const quota = quotaOf(fortely)
    const picked = quota ? Math.min(freePicks[quota], entry.fok) : 0
    if (quota) freePicks[quota] -= picked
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
  const { kpPerModifierPoint } = rules.edition.tables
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
    fortelyok: fortelyPurchases({ rules, character: build }),
    combat: [
      ...masteredWeapons(build).map((weapon) => {
        const name = `Mesterfegyver: ${weaponOf(rules, weapon).name}`
        return primer('mesterfegyver', weaponKey(weapon), name, weapon.mesterfegyver, KP_PER_FOK)
      }),
      primer('hm', 'te', 'HM (TÉ)', build.hm.te, kpPerModifierPoint),
      primer('hm', 've', 'HM (VÉ)', build.hm.ve, kpPerModifierPoint),
      primer('cm', 'cm', 'CM', build.cm, kpPerModifierPoint),
    ],
  }
}

export const allPurchases = ({ skills, fortelyok, combat }: Purchases): Purchase[] => [
  ...skills,
  ...fortelyok,
  ...combat,
]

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

/** The current Intelligencia and Emlékezet count for every level. */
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

export function kpBudgets(
  { rules, character }: CharacterContext<Build>,
  purchases: Purchases,
): { kp: Budget; primerKp: Budget } {
  const { free, szekunder } = kpIncome(character)
  const all = allPurchases(purchases)
  const handicaps = all
    .filter(({ cost }) => cost < 0)
    .map(({ id, name, value, cost }): Term => ({ source: 'fortely', id, name, value, amount: -cost }))
  return {
    kp: budget(addUp([free, szekunder, ...handicaps]), spending(all)),
    primerKp: budget(
      addUp([free, ...(rules.edition.tables.handicapsArePrimer ? handicaps : [])]),
      spending(all.filter(({ primer }) => primer)),
    ),
  }
}

/** What is left, as the income less each kind of spending. */
export const remainderOf = ({ total, spent }: Budget): Breakdown =>
  addUp([...total.terms, ...spent.terms.map((term) => ({ ...term, amount: -term.amount }))])
