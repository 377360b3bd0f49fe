// A payment by characters or by the party's purse.
import { DEFAULT_RATES, noMoney, type Money } from '../../game/money/coins'
import { pay, type Payer } from '../../game/money/paying'
import { PURSE } from '../../game/money/treasure'
import { describePayment, describePurse } from '../../wording/commands'
import {
  characterEdits,
  nameIn,
  requireCharacter,
  tableEdit,
  tableOf,
  type CommandContext,
  type CommandResult,
} from './context'

export interface PayCommand {
  kind: 'pay'
  bill: Money
  /** A character or the purse. Without one the money leaves the party. */
  payeeId?: string
  /** Those who share the bill with the payer. */
  others?: string[]
}

/** `payerId` may be the purse. */
export function payBill(context: CommandContext, payerId: string, command: PayCommand): CommandResult {
  const { bill, payeeId, others = [] } = command
  const { language } = context
  const { purse = noMoney(), coinRates = DEFAULT_RATES } = tableOf(context)
  function holder(id: string): Payer {
    if (id === PURSE) return { id, name: describePurse(language), money: purse }
    const character = requireCharacter(context, id)
    return { id, name: nameIn(context, character), money: character.money }
  }
  const payers = [payerId, ...others].map(holder)
  const payee = payeeId === undefined ? undefined : holder(payeeId)
  return {
    name: describePayment(bill, payers, payee, language),
    edits: [...pay(payers, bill, coinRates, payee)].flatMap(([id, money]) =>
      id === PURSE
        ? [tableEdit(context, { purse: money })]
        : characterEdits(context, id, (draft) => Object.assign(draft.money, money)),
    ),
  }
}
