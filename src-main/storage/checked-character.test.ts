import { describe, expect, it } from 'vitest'
import { CURRENT_EDITION, EDITIONS, FIRST_EDITION, schemaFor } from '@shared/editions'
import { levelledUp } from '@shared/game/character/ledger'
import { readCharacter } from './character-rows'
import { checkedCharacter } from './checked-character'
import { edit, storeWithParty } from './testing/folder'

function storeWithVeteran(edition) {
  const { db, party } = storeWithParty(edition)
  const veteran = levelledUp(party[0])
  edit(db, veteran.id, veteran)
  expect(readCharacter(db, veteran.id)).toEqual(veteran)
  return { db, veteran }
}

describe.each(EDITIONS)('after a sound ledger of $id', (edition) => {
  it('an edit keeps the ledger, and is checked itself', () => {
    const { db, veteran } = storeWithVeteran(edition)
    edit(db, veteran.id, { notes: 'Új' })
    expect(() => edit(db, veteran.id, { level: 99 })).toThrow('above-scale')
    expect(readCharacter(db, veteran.id)).toEqual({ ...veteran, notes: 'Új' })
  })

  it('an unsound one is refused, the second time too', () => {
    const { db, veteran } = storeWithVeteran(edition)
    const write = () => edit(db, veteran.id, { milestones: [{ ...veteran.milestones[0], level: 99 }] })
    expect(write).toThrow('above-scale')
    expect(write).toThrow('above-scale')
    expect(readCharacter(db, veteran.id)).toEqual(veteran)
  })

  it('one that another program has damaged is noticed', () => {
    const { db, veteran } = storeWithVeteran(edition)
    db.prepare("UPDATE characters SET details = json_set(details, '$.milestones[0].level', 99)").run()
    expect(() => readCharacter(db, veteran.id)).toThrow('damaged-character')
  })
})

it("one edition's sound ledger is checked afresh for the other", () => {
  const editions = [FIRST_EDITION, CURRENT_EDITION]
  const [first, current] = editions.map((edition) => storeWithVeteran(edition).veteran)
  const [old, today] = editions.map(({ catalog }) => Object.values(catalog.harcmodorok).flat())
  const weapons = [{ name: 'Csúzli', kind: 'melee', stats: { harcmodor: old.find((id) => !today.includes(id)) } }]
  const { milestones } = checkedCharacter(schemaFor(first), { ...first, milestones: [{ weapons }] })
  expect(() => checkedCharacter(schemaFor(current), { ...current, milestones })).toThrow('not-one-of')
})

it('a character of an unknown edition is refused as that, not as damaged', () => {
  const { db, party } = storeWithParty()
  db.prepare("UPDATE characters SET edition = 'k6'").run()
  expect(() => readCharacter(db, party[0].id)).toThrow('other-edition')
})
