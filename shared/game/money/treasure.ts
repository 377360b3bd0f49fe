// Money and gear that nobody carries yet, and how it is handed out.
import { Refusal } from '../../core/refusal'
import type { Character } from '../character/schema'
import type { Rulebook } from '../rulebook'
import { addMoney, hasMoney, noMoney, splitMoney, type Money } from './coins'
import { withGear, type Gear } from './gear'
import type { CoinRates, Treasure } from './schema'

/** Stands for the party's purse where a character's id could. */
export const PURSE = 'purse'

export const treasureOf = (money: Money, gear: Gear[]): Treasure => ({
  money,
  items: gear.flatMap(({ kind, entry }) => (kind === 'item' ? [entry] : [])),
  weapons: gear.flatMap(({ kind, entry }) => (kind === 'weapon' ? [entry] : [])),
  armours: gear.flatMap(({ kind, entry }) => (kind === 'armour' ? [entry] : [])),
  shields: gear.flatMap(({ kind, entry }) => (kind === 'shield' ? [entry] : [])),
})

export const noTreasure = (): Treasure => treasureOf(noMoney(), [])

export const gearIn = ({ weapons, armours, shields, items }: Treasure): Gear[] => [
  ...weapons.map((entry): Gear => ({ kind: 'weapon', entry })),
  ...armours.map((entry): Gear => ({ kind: 'armour', entry })),
  ...shields.map((entry): Gear => ({ kind: 'shield', entry })),
  ...items.map((entry): Gear => ({ kind: 'item', entry })),
]

export const hasTreasure = (treasure?: Treasure): treasure is Treasure =>
  treasure !== undefined && (hasMoney(treasure.money) || gearIn(treasure).length > 0)

export interface TreasureSource {
  id: number
  name: string
  treasure: Treasure
  /** Its money is not taken unless the KM says so. */
  isFriend?: boolean
}

/** What is taken of one treasure. */
export interface TreasureShare {
  takesMoney: boolean
  /** Who gets each piece of `gearIn`; one without a receiver stays. */
  receivers: (string | undefined)[]
}

export const treasureLeft = (treasure: Treasure, { takesMoney, receivers }: TreasureShare): Treasure => ({
  ...treasure,
  ...treasureOf(
    takesMoney ? noMoney() : treasure.money,
    gearIn(treasure).filter((_, index) => receivers[index] === undefined),
  ),
})

/** Those who may get something, and the purse. */
export interface Party {
  characters: Character[]
  purse: Money
}

/** The money that is taken is split among `sharers`: characters' ids, or `PURSE`. */
export function handedOut(
  rules: Rulebook,
  rates: CoinRates,
  party: Party,
  taken: { treasure: Treasure; taking: TreasureShare }[],
  sharers: string[],
): Party {
  const money = addMoney(
    noMoney(),
    ...taken.flatMap(({ treasure, taking }) => (taking.takesMoney ? treasure.money : [])),
  )
  const known = [PURSE, ...party.characters.map(({ id }) => id)]
  const named = taken.flatMap(({ taking }) => taking.receivers.filter((id) => id !== undefined))
  const isMoneyLost = hasMoney(money) && (sharers.length === 0 || sharers.some((id) => !known.includes(id)))
  if (isMoneyLost || named.some((id) => id === PURSE || !known.includes(id))) throw new Refusal('not-found')
  const shares = splitMoney(money, sharers.length, rates)
  const withShare = (id: string, own: Money): Money => addMoney(own, shares[sharers.indexOf(id)] ?? noMoney())
  const gearFor = (id: string): Gear[] =>
    taken.flatMap(({ treasure, taking }) => gearIn(treasure).filter((_, index) => taking.receivers[index] === id))
  return {
    purse: withShare(PURSE, party.purse),
    characters: party.characters.map((character) =>
      gearFor(character.id).reduce((each, gear) => withGear(rules, each, gear), {
        ...character,
        money: withShare(character.id, character.money),
      }),
    ),
  }
}
