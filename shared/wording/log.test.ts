import { expect, it } from 'vitest'
import { CURRENT_EDITION } from '../editions'
import { rollRecordSchema } from '../game/table/schema'
import { describeRoll } from './log'

const side = { skill: { name: 'Szakma', subject: 'kovács' }, attributes: ['ero'], called: [{ name: 'Ács' }] }
const hit = { net: { total: 12, terms: [] }, harm: { ep: 12, fp: 0, veLoss: 3 } }
const blow = { round: 1, kind: 'blow', who: 1, whom: 2, what: 'Tőr', success: false }
const fighters = [
  { id: 1, name: 'Anna' },
  { id: 2, name: 'Farkas', number: 3 },
]

it.each([
  [
    { about: { kind: 'check', ...side, group: 'mental', opposing: { attributes: ['ero'], called: [] } } },
    'Szakma: kovács + Erő (Ács) · Csoportos szellemi · Ellenpróba: megadott érték',
    'Szakma: kovács + Erő (Ács) · Mental group · Opposed: a given value',
  ],
  [{ about: { kind: 'shot', weapon: 'Íj', distance: 7.5, target: 'Őr' } }, 'Íj, 7,5 m, Őr', 'Íj, 7.5 m, Őr'],
  [{ about: { kind: 'damage', weapon: 'Íj' }, hit }, 'Íj: 12 SP, 12 ÉP, VÉ -3', 'Íj: 12 SP, 12 ÉP, VÉ -3'],
  [
    {
      about: { kind: 'cast', spell: 'Áldás', kisszfera: 4, target: 'Őr', duel: { will: 9, resistance: 8 }, kegy: true },
    },
    'Áldás (Kisszféra 4) · Célpont: Őr · Akarat 9, ellenállás 8 · Kegy',
    'Áldás (Kisszféra 4) · Target: Őr · Akarat 9, resistance 8 · Kegy',
  ],
  [
    { about: { kind: 'fight', fighters, events: [blow] } },
    'Anna → Farkas 3 (Tőr): nem talál',
    'Anna → Farkas 3 (Tőr): misses',
  ],
  [{ what: 'As a release stored it' }, 'As a release stored it', 'As a release stored it'],
])('words one stored roll in either language: %j', (stored, ...sentences) => {
  const record = rollRecordSchema.parse({ who: [], ...stored })
  expect(['hu', 'en'].map((language) => describeRoll(CURRENT_EDITION, record, language))).toEqual(sentences)
})
