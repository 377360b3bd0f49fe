// The form of a payment, and what it would do.
import { computed, reactive, type ComputedRef } from 'vue'
import { Refusal } from '@shared/core/refusal'
import { hasMoney, noMoney, type Money } from '@shared/game/money/coins'
import { sharesOfBill, type Payer, type PayerShare } from '@shared/game/money/paying'
import { PURSE } from '@shared/game/money/treasure'
import { describePayment } from '@shared/wording/commands'
import { useActions } from '../app/actions'
import { ifKm, runCommand } from '../app/run-command'
import { offerUndo } from '../app/undo'
import { view } from '../device/view'
import { language, t } from '../locales/index'
import { displayName } from '../roster/display-name'
import { useParty } from '../table/party'
import { usePartyMembers } from './party'
import { purseNow, ratesNow } from './purse'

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
  /** All but one who pays alone. */
  payees: ComputedRef<Payer[]>
  shares: ComputedRef<PayerShare[]>
  confirm(): Promise<void>
} {
  const members = usePartyMembers(payerId)
  const form = reactive<PaymentForm>({ bill: noMoney(), isFromPurse: !payerId && hasMoney(purseNow()), ticked: {} })

  const holders = computed((): Payer[] => [
    { id: PURSE, name: t('money.purse'), money: purseNow() },
    ...members.value.map((member) => ({ id: member.id, name: displayName(member), money: member.money })),
    // A phone knows the other JKs only as payees.
    ...(view.value.shared?.party ?? [])
      .filter(({ id }) => id !== payerId)
      .map((jk) => ({ id: jk.id, name: displayName(jk), money: noMoney() })),
  ])
  const isChosen = (id: string): boolean => form.ticked[id] ?? (payerId ? id === payerId : !useParty().absent.has(id))
  const payers = computed(() =>
    holders.value.filter(({ id }) => (form.isFromPurse ? id === PURSE : id !== PURSE && isChosen(id))),
  )
  const paysAlone = (id: string): boolean => payers.value.length === 1 && payers.value[0]?.id === id
  // One who is chosen stays listed, and the form says why that cannot be.
  const payees = computed(() => holders.value.filter(({ id }) => id === form.payeeId || !paysAlone(id)))
  const payee = computed(() => holders.value.find(({ id }) => id === form.payeeId))
  const shares = computed(() => sharesOfBill(payers.value, form.bill, ratesNow()))

  async function confirm(): Promise<void> {
    const [first, ...others] = payers.value.map(({ id }) => id)
    if (!first) throw new Refusal('no-characters')
    const name = describePayment(form.bill, payers.value, payee.value, language.value)
    const command = { kind: 'pay', bill: { ...form.bill }, payeeId: payee.value?.id, ...ifKm({ others }) } as const
    offerUndo(name, await useActions().untilCurrent(async () => runCommand(first, command).done))
  }

  return { form, holders, payees, shares, confirm }
}
