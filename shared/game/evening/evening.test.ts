import { describe, expect, it } from 'vitest'
import { total } from '../../core/breakdown'
import { EDITIONS } from '../../editions'
import { COINS } from '../catalog/vocabulary'
import { ledgerOf } from '../character/ledger'
import { newCharacter } from '../character/new-character'
import { readCampaignFile, writeCampaignFile } from '../file/campaign-file'
import { createRulebook, noHouseRules } from '../rulebook'
import { campaignTableSchema } from '../table/schema'
import { awarded, oddCoins, splitMoney, type Award } from './awards'
import { handedOver, type Item } from './items'
import { newestFirst } from './diary'

const ID = '00000000-0000-4000-8000-000000000001'
const NOTHING: Award = { levels: 0, szilank: 0, money: { gold: 0, silver: 0, copper: 0 }, items: [], restMinutes: 0 }
const arrows = (count: number, note?: string): Item => ({ name: 'Nyíl', size: 'small', count, note })

it('splits money to the last coin, and evenly but for the keeper of the odd coins', () => {
  for (let heads = 1; heads <= 7; heads += 1) {
    for (let amount = 0; amount < 30; amount += 1) {
      const money = { gold: amount, silver: 3 * amount + 1, copper: 100 - amount }
      const shares = splitMoney(money, heads, 0)
      for (const coin of COINS) {
        const amounts = shares.map((share) => share[coin])
        expect(total(amounts)).toBe(money[coin])
        expect(amounts.slice(1)).toEqual(Array(heads - 1).fill(Math.floor(money[coin] / heads)))
      }
    }
  }
})

it('gives the odd coins to the chosen keeper', () => {
  const money = { gold: 1, silver: 3, copper: 1 }
  expect(oddCoins(money, 2)).toEqual({ gold: 1, silver: 1, copper: 1 })
  expect(splitMoney(money, 2, 1)).toEqual([
    { gold: 0, silver: 1, copper: 0 },
    { gold: 1, silver: 2, copper: 1 },
  ])
})

describe.each(EDITIONS)('an evening in $id', (edition) => {
  const hero = newCharacter(edition, { id: ID, name: 'Füge', kind: 'jk', level: 3 })
  const after = (award: Partial<Award>, own = {}) =>
    awarded(createRulebook(edition), { ...hero, ...own }, { ...NOTHING, ...award })

  it('changes nothing when nothing is given', () => expect(after({})).toEqual(hero))

  it('makes each level a page of the ledger, and stops at the top of the scales', () => {
    expect(ledgerOf(createRulebook(edition), after({ levels: 2 })).map(({ level }) => level)).toEqual([3, 4, 5])
    expect(after({ levels: 3, szilank: 3 }, { level: 20 })).toMatchObject({ level: 21, szilank: 3 })
  })

  it("heals by the book's days, wakes the fainted, and leaves the dead", () => {
    const wounds = { ep: 10, fp: 2, veLoss: 9 }
    const ep = { k100: 8, k20: 2 }[edition.id]
    const fainted = { wounds: { ...wounds, state: 'unconscious' } }
    expect(after({ restMinutes: 2 * 1440 }, fainted).wounds).toEqual({ ep, fp: 0, veLoss: 0 })
    expect(after({ restMinutes: 99 * 1440 }, { wounds }).wounds.ep).toBe(0)
    const cut = { wounds: { ...wounds, veLossFromWounds: 5 } }
    expect([2, 99].map((days) => after({ restMinutes: days * 1440 }, cut).wounds.veLoss)).toEqual([5, 0])
    const dead = { ...wounds, state: 'dead' }
    expect(after({ restMinutes: 2 * 1440 }, { wounds: dead }).wounds).toEqual(dead)
  })

  it('carries the journal in the campaign file', () => {
    const journal = [{ id: ID, date: '2026-03-01', title: 'A gázló', text: 'Farkasok.\nSok.' }]
    const campaign = { id: ID, name: 'Próba', table: campaignTableSchema.parse({ journal }), log: [] }
    const text = writeCampaignFile({ edition, campaign, houseRules: noHouseRules(edition), characters: [] }, 'km')
    expect(readCampaignFile(edition, JSON.parse(text), () => ID).campaign.table.journal).toEqual(journal)
  })
})

it('hands over a part of a pile or all of it, and keeps things with different notes apart', () => {
  expect(handedOver([arrows(20)], [arrows(3)], 0, 5)).toEqual({ giver: [arrows(15)], receiver: [arrows(8)] })
  expect(handedOver([arrows(2, 'ezüst')], [arrows(3)], 0, 5)).toEqual({
    giver: [],
    receiver: [arrows(3), arrows(2, 'ezüst')],
  })
  expect(handedOver([arrows(2)], [arrows(9999)], 0, 2).receiver).toEqual([arrows(9999), arrows(2)])
})

it('keeps the journal newest first, by the date that each entry has now', () => {
  const entry = (id: string, date: string) => ({ id, date, title: '', text: '' })
  const journal = [entry('a', '2026-03-08'), entry('b', '2026-03-01'), entry('c', '2026-03-08')]
  expect(newestFirst(journal).map(({ id }) => id)).toEqual(['c', 'a', 'b'])
  expect(newestFirst(journal.with(1, entry('b', '2026-04-01'))).map(({ id }) => id)).toEqual(['b', 'c', 'a'])
})
