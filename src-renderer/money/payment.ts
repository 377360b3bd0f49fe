// The form of a payment, and what it would do.
import { computed, reactive, type ComputedRef } from 'vue'
import type { Edit } from '@shared/api/actions'
import { hasMoney, noMoney, type Money } from '@shared/game/money/coins'
import { pay, sharesOfBill, type Payer, type PayerShare } from '@shared/game/money/paying'
import { PURSE } from '@shared/game/money/treasure'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useParty } from '../table/party'
import { joined } from '../ui/joined'
import { moneyLabel } from './labels'
import { performWithUndo, usePartyMembers } from './party'
import { purseEdits, purseNow, ratesNow } from './purse'

interface PaymentForm {
  bill: Money
  isFromPurse: boolean
  /** Where the KM has ticked or unticked one. */
  ticked: Record<string, boolean>
  /** Without one the money leaves the party. */
  payeeId?: string
}

export function usePayment(payerId?: string): {
  form: PaymentForm
  /** The purse first, then the characters. */
  holders: ComputedRef<Payer[]>
  shares: ComputedRef<PayerShare[]>
  confirm(): Promise<void>
} {
  const members = usePartyMembers(payerId)
  const form = reactive<PaymentForm>({ bill: noMoney(), isFromPurse: !payerId && hasMoney(purseNow()), ticked: {} })

  const holders = computed((): Payer[] => [
    { id: PURSE, name: t('money.purse'), money: purseNow() },
    ...members.value.map((member) => ({ id: member.id, name: displayName(member), money: member.money })),
  ])
  const isChosen = (id: string): boolean => form.ticked[id] ?? (payerId ? id === payerId : !useParty().absent.has(id))
  const payers = computed(() =>
    holders.value.filter(({ id }) => (form.isFromPurse ? id === PURSE : id !== PURSE && isChosen(id))),
  )
  const payee = computed(() => holders.value.find(({ id }) => id === form.payeeId))
  const shares = computed(() => sharesOfBill(payers.value, form.bill, ratesNow()))

  const edits = (): Edit[] =>
    [...pay(payers.value, form.bill, ratesNow(), payee.value)].flatMap(([id, money]) =>
      id === PURSE ? purseEdits(money) : useCharacters().editFor(id, (draft) => Object.assign(draft.money, money)),
    )

  function confirm(): Promise<void> {
    const [first, second] = payers.value
    const from = second ? t('money.payers', { count: payers.value.length }) : first?.name
    const who = joined([from, payee.value?.name], ' → ')
    return performWithUndo(t('money.paid', { sum: moneyLabel(form.bill), who }), edits)
  }

  return { form, holders, shares, confirm }
}
