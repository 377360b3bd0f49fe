import fc from 'fast-check'
import { expect, it } from 'vitest'
import { levelledUp } from '@shared/game/character/ledger'
import { character } from '@shared/k100/testing/characters'
import { wholeCharacter } from '../../src-main/ipc/bulk'
import { characterWriter } from './character-writer'

const EDITS = {
  number: (now) => ({ ...now, cm: now.cm + 1 }),
  levelUp: levelledUp,
  levelBack: (now) => ({ ...now, milestones: now.milestones.slice(0, -1) }),
  portrait: (now) => ({ ...now, portrait: `data:image/png;base64,${now.cm % 2}` }),
  noPortrait: (now) => ({ ...now, portrait: undefined }),
}
/** What becomes of the oldest request that is on its way. */
const FATES = ['written', 'refused', 'disk-full']

/** A writer whose requests wait in a queue until the test settles them. */
function queuedWriter() {
  const queue = []
  const write = characterWriter((request) => new Promise((resolve, reject) => queue.push({ request, resolve, reject })))
  return { queue, write }
}

const microtasks = () => new Promise((resolve) => setImmediate(resolve))

it('gets each edit whole to the main process, however late or badly the earlier ones ended', async () => {
  const step = fc.constantFrom('number', 'number', 'written', 'written', ...Object.keys(EDITS), ...FATES)
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
      const { queue, write } = queuedWriter()
      const meant = []
      let now = character()
      for (const name of steps) {
        if (name in EDITS) {
          meant.push((now = EDITS[name](now)))
          write(now).catch(() => undefined)
        } else if (queue.length > 0) {
          const [{ request, resolve, reject }, expected] = [queue.shift(), meant.shift()]
          if (name !== 'refused') expect(wholeCharacter(request)).toEqual(expected)
          if (name === 'written') resolve({})
          else reject(new Error(name))
          await microtasks()
        }
      }
    }),
  )
})

it('leaves the ledger and the portrait out once they have been confirmed', async () => {
  const { queue, write } = queuedWriter()
  const first = EDITS.portrait(levelledUp(character()))
  const writing = write(first)
  queue[0].resolve({})
  await writing
  void write(EDITS.number(first))
  expect(queue.map(({ request }) => [request.character.milestones.length, !!request.character.portrait])).toEqual([
    [1, true],
    [0, false],
  ])
})
