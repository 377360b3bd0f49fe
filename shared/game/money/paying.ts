// Paying a bill, with change.
import { Refusal } from '../../core/refusal'
import { COINS } from '../catalog/vocabulary'
import { addMoney, coinValues, fromCopper, inCopper, splitMoney, type Money } from './coins'
import type { CoinRates } from './schema'

/** A character, or the party's purse. */
export interface Payer {
  id: string
  name: string
  money: Money
}

export interface PayerShare extends Payer {
  share: Money
  /** What they have afterwards; nothing if they cannot pay. */
  left?: Money
  /** What they lack; nothing if they can pay. */
  missing?: Money
}

/** The coins that are asked for go first, then others from the largest down, and last the smallest one is changed. */
function afterPaying(money: Money, bill: Money, rates: CoinRates): Money {
  const values = coinValues(rates)
  const left = { ...money }
  let owed = inCopper(bill, rates)
  function give(coin: keyof Money, wanted: number): void {
    const count = Math.min(wanted, left[coin])
    left[coin] -= count
    owed -= count * values[coin]
  }
  for (const coin of COINS) give(coin, bill[coin])
  for (const coin of COINS) give(coin, Math.floor(owed / values[coin]))
  const smallest = COINS.findLast((coin) => left[coin] > 0)
  if (owed > 0 && smallest) give(smallest, 1)
  return addMoney(left, fromCopper(0 - owed, rates))
}

/** Each one's even share of the bill, and what paying it would leave. */
export const sharesOfBill = (payers: Payer[], bill: Money, rates: CoinRates): PayerShare[] =>
  splitMoney(bill, payers.length, rates).flatMap((share, index): PayerShare[] => {
    const payer = payers[index]
    if (!payer) return []
    const lack = inCopper(share, rates) - inCopper(payer.money, rates)
    const outcome = lack > 0 ? { missing: fromCopper(lack, rates) } : { left: afterPaying(payer.money, share, rates) }
    return [{ ...payer, share, ...outcome }]
  })

/** Everybody's money afterwards, by id. Nobody pays unless all can. Without a `payee` the money leaves the game. */
export function pay(payers: Payer[], bill: Money, rates: CoinRates, payee?: Payer): Map<string, Money> {
  if (payers.length === 0) throw new Refusal('no-characters')
  const shares = sharesOfBill(payers, bill, rates)
  const short = shares.filter(({ missing }) => missing)
  if (short.length > 0) throw new Refusal('overdraft', { names: short.map(({ name }) => name).join('; ') })
  const after = new Map(shares.map(({ id, money, left = money }) => [id, left]))
  if (payee) after.set(payee.id, addMoney(after.get(payee.id) ?? payee.money, bill))
  return after
}
