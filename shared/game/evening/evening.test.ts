import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { ledgerOf } from '../character/ledger'
import { newCharacter } from '../character/new-character'
import { readCampaignFile, writeCampaignFile } from '../file/campaign-file'
import { createRulebook, noHouseRules } from '../rulebook'
import { campaignTableSchema } from '../table/schema'
import { awarded, type Award } from './awards'
import { newestFirst } from './diary'

const ID = '00000000-0000-4000-8000-000000000001'
const NOTHING: Award = { levels: 0, szilank: 0, money: { gold: 0, silver: 0, copper: 0 }, gear: [], restMinutes: 0 }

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

it('keeps the journal newest first, by the date that each entry has now', () => {
  const entry = (id: string, date: string) => ({ id, date, title: '', text: '' })
  const journal = [entry('a', '2026-03-08'), entry('b', '2026-03-01'), entry('c', '2026-03-08')]
  expect(newestFirst(journal).map(({ id }) => id)).toEqual(['c', 'a', 'b'])
  expect(newestFirst(journal.with(1, entry('b', '2026-04-01'))).map(({ id }) => id)).toEqual(['b', 'c', 'a'])
})
