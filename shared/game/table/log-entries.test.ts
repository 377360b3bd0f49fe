import { expect, it } from 'vitest'
import { pageOfLog } from './log-entries'
import { campOfRoller, outcomeOfRoll } from './roll-outcome'

const roll = (id: string, minute: number, rest = {}) => ({ id, seconds: minute * 60, ...rest })
const idsOf = (rolls, limit = 9) => pageOfLog(rolls, limit).entries.map(({ ids }) => ids.join(''))

it('makes one entry of a fight, across a check in its middle, and keeps two fights apart', () => {
  const [one, two] = ['one', 'two'].map((partOf) => ({ partOf, round: 1 }))
  const rolls = [roll('e', 5, two), roll('d', 4, one), roll('c', 3), roll('b', 2, one), roll('a', 1, one)]
  expect(idsOf(rolls)).toEqual(['e', 'dba', 'c'])
})

it('tells the fights of an earlier release apart by their rounds and by a long pause', () => {
  const rolls = [
    roll('e', 202, { round: 2 }),
    roll('d', 201, { round: 1 }),
    roll('c', 200, { round: 3 }),
    roll('b', 199, { round: 1 }),
    roll('a', 1, { round: 1 }),
  ]
  expect(idsOf(rolls)).toEqual(['ed', 'cb', 'a'])
})

it('reads only as far as its page, however long the log is', () => {
  let taken = 0
  function* endless() {
    for (;;) yield roll(String((taken += 1)), 0, { partOf: String(Math.ceil(taken / 4)) })
  }
  expect([pageOfLog(endless(), 3).hasMore, taken]).toEqual([true, 13])
})

it('knows the camp of a fighter by the side, and of a name only if one camp has it', () => {
  const fighters = [{ id: 1, name: 'Farkas', number: 2, side: 0 }]
  const check = { who: ['Anna'], dice: [] }
  expect([
    campOfRoller({ who: ['Farkas 2'], dice: [], about: { kind: 'fight', fighters, events: [] } }, () => ['foe']),
    campOfRoller(check, () => ['foe', 'foe']),
    campOfRoller(check, () => ['friend', 'foe']),
  ]).toEqual(['friend', 'foe', undefined])
})

it('calls a blow a hit with its wounds, and a fall bad news', () => {
  const harm = { ep: 6, fp: 0, veLoss: 3 }
  const about = { kind: 'fight', fighters: [], events: [{ round: 1, kind: 'blow', harm }] }
  expect(outcomeOfRoll({ who: [], dice: [], about, outcome: 'success' })).toEqual({
    verdict: 'hit',
    harm,
    isGood: true,
  })
  expect(outcomeOfRoll({ who: [], dice: [], about: { kind: 'harm', cause: 'fall', harm } }).isGood).toBe(false)
})
