// The names of the actions that commands make.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { COINS } from '../game/catalog/vocabulary'
import type { Edition } from '../game/edition'
import type { Money } from '../game/money/coins'
import type { Payer } from '../game/money/paying'
import type { RollRecord } from '../game/table/schema'
import { describeRoll } from './log'

const ROLL: Phrase = ['{who} dobása: {what}', '{who} rolls: {what}']
const PURSE: Phrase = ['Közös kassza', 'Party purse']
const PAID: Phrase = ['Fizetés: {sum} ({who})', 'Payment of {sum} ({who})']
const PAYERS: Phrase = ['{count} fő', '{count} payers']
const COIN_NAMES: Record<(typeof COINS)[number], Phrase> = {
  gold: ['arany', 'gold'],
  silver: ['ezüst', 'silver'],
  copper: ['réz', 'copper'],
}

export const describeRollAction = (edition: Edition, record: RollRecord, language: Language): string =>
  say(ROLL, language, { who: record.who.join(' + '), what: describeRoll(edition, record, language) })

export const describePurse = (language: Language): string => say(PURSE, language)

/** Empty for no money. */
export const describeMoney = (money: Partial<Money>, language: Language): string =>
  COINS.flatMap((coin) => (money[coin] ? `${money[coin]} ${say(COIN_NAMES[coin], language)}` : [])).join(', ')

export function describePayment(bill: Money, payers: Payer[], payee: Payer | undefined, language: Language): string {
  const from = payers.length > 1 ? say(PAYERS, language, { count: payers.length }) : payers[0]?.name
  return say(PAID, language, { sum: describeMoney(bill, language), who: payee ? `${from} → ${payee.name}` : `${from}` })
}
