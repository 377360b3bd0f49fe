import fc from 'fast-check'
import { expect, it } from 'vitest'
import { total } from '../../core/breakdown'
import { DEFAULT_RATES, inCopper, splitMoney } from './coins'
import { pay, sharesOfBill } from './paying'

const coins = (gold, silver = 0, copper = 0) => ({ gold, silver, copper })
const payers = (...purses) => purses.map((money, index) => ({ id: `${index}`, name: 'ABCDEF'[index], money }))

it.each([
  ['changes a gold', coins(2), coins(0, 3, 5), coins(1, 6, 5)],
  ['uses the coins that are asked for', coins(5, 40), coins(0, 30), coins(5, 10)],
  ['makes up a gold of small coins', coins(0, 9, 25), coins(1), coins(0, 0, 15)],
  ['changes the smallest coin that will do', coins(1, 1), coins(0, 0, 4), coins(1, 0, 6)],
  ['may take the last coin', coins(0, 9, 10), coins(1), coins(0)],
])('%s', (_, money, bill, left) => expect(pay(payers(money), bill, DEFAULT_RATES).get('0')).toEqual(left))

it("changes at the campaign's rates", () => {
  const rates = { silverPerGold: 20, copperPerSilver: 12 }
  expect(pay(payers(coins(1)), coins(0, 0, 1), rates).get('0')).toEqual(coins(0, 19, 11))
})

it('splits a gold three ways, and the first pays the odd copper', () => {
  expect(splitMoney(coins(1), 3, DEFAULT_RATES)).toEqual([coins(0, 3, 4), coins(0, 3, 3), coins(0, 3, 3)])
})

it('names all who cannot pay their share, and says what they lack', () => {
  const party = payers(coins(9), coins(0, 9), coins(0))
  expect(() => pay(party, coins(3), DEFAULT_RATES)).toThrow('overdraft {"names":"B; C"}')
  const lacks = sharesOfBill(party, coins(3), DEFAULT_RATES).map(({ missing }) => missing)
  expect(lacks).toEqual([undefined, coins(0, 1), coins(1)])
})

it('makes and loses no coin, whoever pays whom at whatever rates', () => {
  const money = (max) => fc.record({ gold: fc.nat(max), silver: fc.nat(3 * max), copper: fc.nat(9 * max) })
  const rate = fc.integer({ min: 1, max: 30 })
  const rates = fc.record({ silverPerGold: rate, copperPerSilver: rate })
  const purses = fc.array(money(12), { minLength: 1, maxLength: 5 })
  const seen = new Set()
  const property = fc.property(purses, money(15), rates, fc.nat(6), (purses, bill, rates, payeeAt) => {
    const worth = (all) => total(all.map((each) => inCopper(each, rates)))
    const party = payers(...purses)
    const everybody = [...party, { id: 'other', name: 'Other', money: coins(1, 2, 3) }]
    const [payee, before] = [everybody[payeeAt], structuredClone(everybody)]
    const shares = splitMoney(bill, party.length, rates).map((share) => inCopper(share, rates))
    expect(total(shares)).toBe(worth([bill]))
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1)
    const isShort = purses.some((purse, index) => worth([purse]) < shares[index])
    seen.add(isShort)
    if (isShort) expect(() => pay(party, bill, rates, payee)).toThrow('overdraft')
    else {
      const paid = pay(party, bill, rates, payee)
      for (const [index, holder] of everybody.entries()) {
        const after = paid.get(holder.id) ?? holder.money
        const got = holder === payee ? worth([bill]) : 0
        expect(worth([after])).toBe(worth([holder.money]) - (shares[index] ?? 0) + got)
        expect(Object.values(after).every((count) => Number.isInteger(count) && count >= 0)).toBe(true)
      }
    }
    expect(everybody).toEqual(before)
  })
  fc.assert(property, { numRuns: 500 })
  expect(seen.size).toBe(2)
})
