// Sums of coins. The books give no rates of exchange, so they are the campaign's.
import { total } from '../../core/breakdown'
import { recordFromKeys } from '../../core/keys'
import { COINS } from '../catalog/vocabulary'
import type { CoinRates } from './schema'

export type Money = Record<(typeof COINS)[number], number>

export const DEFAULT_RATES: CoinRates = { silverPerGold: 10, copperPerSilver: 10 }

export const noMoney = (): Money => ({ gold: 0, silver: 0, copper: 0 })
export const hasMoney = (money: Money): boolean => COINS.some((coin) => money[coin] > 0)

/** Keeps the first one's unknown keys. */
export const addMoney = (money: Money, ...more: Money[]): Money => ({
  ...money,
  ...recordFromKeys(COINS, (coin) => total([money, ...more].map((each) => each[coin]))),
})

/** What each coin is worth in copper. */
export const coinValues = ({ silverPerGold, copperPerSilver }: CoinRates): Money => ({
  gold: silverPerGold * copperPerSilver,
  silver: copperPerSilver,
  copper: 1,
})

export const inCopper = (money: Money, rates: CoinRates): number =>
  total(COINS.map((coin) => money[coin] * coinValues(rates)[coin]))

/** In as few coins as possible. */
export function fromCopper(copper: number, rates: CoinRates): Money {
  const { gold, silver } = coinValues(rates)
  return { gold: Math.floor(copper / gold), silver: Math.floor((copper % gold) / silver), copper: copper % silver }
}

/** Coins that do not divide are changed into the next smaller kind. The first shares have the odd coppers. */
export function splitMoney(money: Money, heads: number, rates: CoinRates): Money[] {
  const silver = money.silver + (money.gold % heads) * rates.silverPerGold
  const copper = money.copper + (silver % heads) * rates.copperPerSilver
  return Array.from({ length: heads }, (_, index) => ({
    gold: Math.floor(money.gold / heads),
    silver: Math.floor(silver / heads),
    copper: Math.floor(copper / heads) + (index < copper % heads ? 1 : 0),
  }))
}
