// The KP ledger is derived from the builds kept at each level-up, so it cannot drift from the balance.
import { total } from '../../core/breakdown'
import { foldName } from '../../core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '../attributes'
import type { Rulebook } from '../rulebook'
import { allPurchases, kpIncome, purchasesOf, type Purchase } from './kp'
import type { Build, Character } from './schema'

interface LedgerChange extends Pick<Purchase, 'id' | 'name'> {
  kind: Purchase['kind'] | 'attribute'
  from: number
  to: number
  /** Negative when KP was spent. */
  amount: number
}

export interface LedgerPage {
  level: number
  /** The level of the page before; 0 on the first. */
  fromLevel: number
  /** The first page of a character who began above level 1: its balance is the one entry. */
  opening: boolean
  income: number
  changes: LedgerChange[]
  balance: number
}

/** Every kept build, then the present one. Lowering the level by hand hides those above it. */
export function buildsOf(character: Character): Build[] {
  const builds: Build[] = [character]
  for (const milestone of character.milestones.toReversed()) {
    if (milestone.level < (builds[0]?.level ?? 0)) builds.unshift(milestone)
  }
  return builds
}

export function levelledUp(character: Character): Character {
  const milestones = buildsOf(character).map(
    ({ level, attributes, hm, cm, skills, fortelyok, weapons, masteries }): Build => ({
      level,
      attributes,
      hm,
      cm,
      skills,
      fortelyok,
      weapons,
      ...(masteries && { masteries }),
    }),
  )
  return { ...character, level: character.level + 1, milestones }
}

function byEntry(purchases: Purchase[]): Map<string, Purchase> {
  const merged = new Map<string, Purchase>()
  for (const purchase of purchases) {
    const key = `${purchase.kind}/${purchase.id}/${foldName(purchase.name)}`
    const { value = 0, cost = 0 } = merged.get(key) ?? {}
    merged.set(key, { ...purchase, value: Math.max(value, purchase.value), cost: cost + purchase.cost })
  }
  return merged
}

function changesBetween(before: Map<string, Purchase>, after: Map<string, Purchase>): LedgerChange[] {
  return [...new Map([...before, ...after])]
    .map(([key, { kind, id, name }]) => ({
      kind,
      id,
      name,
      from: before.get(key)?.value ?? 0,
      to: after.get(key)?.value ?? 0,
      amount: (before.get(key)?.cost ?? 0) - (after.get(key)?.cost ?? 0),
    }))
    .filter(({ from, to, amount }) => from !== to || amount !== 0)
}

/** What a change of Intelligencia or Emlékezet has brought or taken, for every level so far. */
function attributeChanges(before: Build, after: Build): LedgerChange[] {
  const incomeWith = (id: AttributeId, value: number): number =>
    incomeOf({ ...after, attributes: { ...after.attributes, [id]: value } })
  return ATTRIBUTES.flatMap((id) => {
    const [from, to] = [before.attributes[id], after.attributes[id]]
    const amount = from === to ? 0 : incomeWith(id, to) - incomeWith(id, from)
    return amount === 0 ? [] : [{ kind: 'attribute' as const, id, name: ATTRIBUTE_NAMES[id], from, to, amount }]
  })
}

function incomeOf(build: Build): number {
  const { free, szekunder } = kpIncome(build)
  return free.amount + szekunder.amount
}

interface Stage {
  level: number
  income: number
  purchases: Map<string, Purchase>
}

/** A kept build never changes, so it is priced once for a rulebook and not at every edit. */
const priced = new WeakMap<Build, { rules: Rulebook; stage: Stage }>()

function stageOf(rules: Rulebook, build: Build): Stage {
  const known = priced.get(build)
  if (known?.rules === rules) return known.stage
  const stage = {
    level: build.level,
    income: incomeOf(build),
    purchases: byEntry(allPurchases(purchasesOf(rules, build))),
  }
  priced.set(build, { rules, stage })
  return stage
}

export function ledgerOf(rules: Rulebook, character: Character): LedgerPage[] {
  let before: Stage = { level: 0, income: 0, purchases: new Map() }
  let balance = 0
  return buildsOf(character).map((build, index, builds) => {
    const after = stageOf(rules, build)
    const brought = attributeChanges(builds[index - 1] ?? build, build)
    const changes = [...brought, ...changesBetween(before.purchases, after.purchases)]
    const income = after.income - before.income - total(brought.map(({ amount }) => amount))
    const fromLevel = before.level
    const opening = fromLevel === 0 && after.level > 1
    balance += income + total(changes.map(({ amount }) => amount))
    before = after
    return {
      level: after.level,
      fromLevel,
      opening,
      income: opening ? balance : income,
      changes: opening ? [] : changes,
      balance,
    }
  })
}
