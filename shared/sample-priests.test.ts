import { expect, it } from 'vitest'
import { EDITIONS } from './editions'
import { castableSpells, faithOf, isPriest } from './game/magic/priest'
import { createRulebook } from './game/rulebook'
import { sampleParty } from './game/sample-party'
import { deriveSheet } from './game/sheet'

it.each(EDITIONS)('$id: the sample priest has a god, and heals', (edition) => {
  const party = sampleParty(edition, 'hu', () => crypto.randomUUID())
  const priest = party.map((member) => deriveSheet(createRulebook(edition), member)).find(isPriest)!
  expect(faithOf(priest)?.god).toBe('Domvik')
  expect(castableSpells(priest).find(({ spell }) => spell.id === 'sebgyogyitas')?.kisszfera).toBe(6)
})
