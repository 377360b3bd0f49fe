// Over random histories on both sides, the default ticks remove or revert nothing that the other side did not itself
// remove or revert. Every value that is written is new, so it can be told who has seen it and who has done away with it.
import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { pictureOf } from '../files/testing/secrets'
import { storePicture } from '../storage/pictures'
import { Computer, fromBuilder, read, twoCopies, withoutExchange } from './testing/computer'

const EXCHANGES = 50
const SIDES = [{ name: 'A' }, { name: 'B' }]

let written = 0
const word = () => `w${(written += 1)}`
const at = (list, number) => list[number % list.length]
const without = (list, number) => list.filter((_, index) => index !== number % list.length)

const CHARACTER_EDITS = [
  ({ equipment }) => ({ equipment: [...equipment, { name: word(), size: 'medium', count: 1 }] }),
  ({ equipment }) => ({ equipment: [...equipment, { name: 'Gyógyital', note: word(), size: 'small', count: 1 }] }),
  ({ equipment }, number) => ({ equipment: without(equipment, number) }),
  () => ({ description: word() }),
  ({ notes }) => ({ notes: `${notes} ${word()}` }),
  ({ notes }, number) => ({ notes: without(notes.split(' '), number).join(' ') }),
  ({ money }) => ({ money: { ...money, gold: (written += 1) } }),
  () => ({ kmNotes: word() }),
]
const wordsIn = (value) => JSON.stringify(value).match(/\bw\d+\b/g) ?? []
const factsOf = (character) => [...wordsIn(character), ...(character.money.gold > 0 ? [character.money.gold] : [])]

function withEncounter(computer, number, changesOf) {
  const encounter = at(computer.table.encounters, number)
  if (encounter) computer.put('encounter', { ...encounter, ...changesOf(encounter) })
}
function withEntry(computer, number, changes) {
  const entry = at(computer.table.journal, number)
  if (entry) computer.put('diaryEntry', { ...entry, ...changes })
}
function withScene(computer, number, changesOf) {
  const scene = at(computer.scenes, number)
  if (scene) computer.put('scene', { ...scene, ...changesOf(scene) })
}
const newPicture = ({ db }, number) => ({
  hash: storePicture(db, pictureOf(`A${number % 3}`)),
  caption: word(),
  shown: number % 2 === 0,
})
const EDITS_OF_ONE = CHARACTER_EDITS.map((edit) => (computer, number) => computer.edit((now) => edit(now, number)))
const CAMPAIGN_EDITS = [
  ...EDITS_OF_ONE,
  (computer) => computer.put('encounter', { name: word(), sides: SIDES }),
  (computer, number) => withEncounter(computer, number, () => ({ deleted: true })),
  (computer, number) => withEncounter(computer, number, () => ({ name: word() })),
  (computer, number) => withEncounter(computer, number, ({ fighters }) => ({ fighters: without(fighters, number) })),
  (computer, number) =>
    withEncounter(computer, number, ({ fighters }) => {
      const id = Math.max(0, ...fighters.map((each) => each.id)) + 1
      return { fighters: [...fighters, { id, number: id, character: computer.ids[0], name: word(), side: 0 }] }
    }),
  (computer, number) => computer.put('diaryEntry', { date: '2026-03-01', text: word(), shown: number % 2 === 0 }),
  (computer, number) => withEntry(computer, number, { text: word() }),
  (computer, number) => withEntry(computer, number, { deleted: true }),
  (computer, number) => computer.put('scene', { name: word(), text: word(), kmNotes: word(), shown: number % 2 === 0 }),
  (computer, number) => withScene(computer, number, () => ({ [at(['text', 'name', 'kmNotes'], number >> 4)]: word() })),
  (computer, number) =>
    withScene(computer, number, ({ pictures }) => ({ pictures: [...pictures, newPicture(computer, number >> 4)] })),
  (computer, number) => withScene(computer, number, ({ pictures }) => ({ pictures: without(pictures, number) })),
  (computer, number) => withScene(computer, number, ({ shown }) => ({ shown: !shown || undefined })),
  (computer, number) => withScene(computer, number, () => ({ deleted: true })),
  (computer, number) => computer.add({ id: randomUUID(), name: word(), kind: number % 2 ? 'jk' : 'njk' }),
  (computer, number) => computer.ids[1] && computer.edit({ notes: word() }, at(computer.ids.slice(1), number)),
  (computer, number) => computer.ids[1] && computer.edit({ deleted: true }, at(computer.ids.slice(1), number)),
]

/** One side, with all that it has done away with by its own hand. */
class Side {
  removed = new Set()
  sent = []

  constructor(readonly computer: Computer) {}

  get facts() {
    const { computer } = this
    return [
      ...wordsIn([computer.table, computer.scenes]),
      ...computer.ids.flatMap((id) => factsOf(computer.character(id))),
    ]
  }

  /** Gives what went and what came. */
  async watch(work) {
    const before = this.facts
    await work()
    const after = this.facts
    return [before.filter((fact) => !after.includes(fact)), after.filter((fact) => !before.includes(fact))]
  }

  async edit(edit, number) {
    const [gone] = await this.watch(() => edit(this.computer, number))
    for (const fact of gone) this.removed.add(fact)
  }

  async take(file, removedThere) {
    const [gone, come] = await this.watch(() => this.computer.import(file))
    expect(
      gone.filter((fact) => !removedThere.has(fact)),
      'lost',
    ).toEqual([])
    expect(
      come.filter((fact) => this.removed.has(fact)),
      'brought back',
    ).toEqual([])
    return { gone: gone.length, come: come.length }
  }
}

const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 3 })
const history = fc.array(
  fc.record({
    here: edits,
    there: edits,
    isOutward: fc.boolean(),
    format: fc.nat(),
    // A file may be lost on the way, or an earlier one may come in its place.
    delay: fc.constantFrom(0, 0, 0, 0, 1, 3, 20, undefined),
  }),
  { minLength: EXCHANGES, maxLength: EXCHANGES },
)

/** A merge that took nothing would pass too, so it also has to have brought and removed things. */
async function check(play, { removes = true } = {}) {
  const total = { gone: 0, come: 0 }
  const count = ({ gone, come }) => Object.assign(total, { gone: total.gone + gone, come: total.come + come })
  await fc.assert(
    fc.asyncProperty(history, (steps) => play(steps, count)),
    {
      numRuns: Number(process.env.HISTORIES ?? 1),
      endOnFailure: true,
    },
  )
  expect(total.come).toBeGreaterThan(0)
  if (removes) expect(total.gone).toBeGreaterThan(0)
}

async function exchange(sides, steps, allEdits, write, count) {
  for (const { here, there, isOutward, format, delay } of steps) {
    for (const [index, own] of [here, there].entries())
      for (const [edit, number] of own) await sides[index].edit(at(allEdits, edit), number)
    const [from, to] = isOutward ? sides : sides.toReversed()
    from.sent.unshift(await write(from.computer, format))
    if (delay !== undefined) count(await to.take(from.sent[delay] ?? from.sent.at(-1), from.removed))
  }
}

const BLANK = { equipment: [], money: {}, notes: '' }
const AUDIENCES = ['km', 'km', 'players']

it.each([
  ['our own files', EDITIONS[0], (computer, format) => computer.exportCharacter(at(AUDIENCES, format))],
  ['files without an id', EDITIONS[0], (computer) => computer.exportCharacter('km').then(withoutExchange)],
  [
    'every format',
    EDITIONS[1],
    (computer, format) => computer.exportCharacter(at([...AUDIENCES, 'link', 'file'], format)),
  ],
])('holds for a character between two computers in %s', (name, edition, write) =>
  check(
    async (steps, count) => {
      const [home, away] = [Computer.withParty(edition), new Computer()]
      home.edit(BLANK)
      await away.import(await home.exportCharacter('km'))
      await exchange([new Side(home), new Side(away)], steps, EDITS_OF_ONE, write, count)
    },
    { removes: name === 'our own files' },
  ),
)

it.each([
  ['with ids', EDITIONS[1], (computer, format) => computer.exportCampaign(at(AUDIENCES, format))],
  ['without', EDITIONS[0], (computer) => computer.exportCampaign().then(withoutExchange)],
])('holds for a campaign between two computers, in files %s', (name, edition, write) =>
  check(
    async (steps, count) => {
      const first = (home) => home.ids.forEach((id, index) => home.edit(index === 0 ? BLANK : { deleted: true }, id))
      const { home, away } = await twoCopies(first, 'km', edition)
      await exchange([new Side(home), new Side(away)], steps, CAMPAIGN_EDITS, write, count)
    },
    { removes: name === 'with ids' },
  ),
)

it('holds for a player in the builder, who may go back to any link or file', () =>
  check(
    async (steps, count) => {
      const km = new Side(Computer.withParty())
      km.computer.edit(BLANK)
      const open = async (text) => ({ character: (await read(text)).characters[0].character, removed: new Set() })
      const slots = [await open(await km.computer.exportCharacter('link'))]
      for (const { here, there, isOutward, format, delay } of steps) {
        for (const [edit, number] of here) await km.edit(at(EDITS_OF_ONE, edit), number)
        const via = at(['link', 'file'], format)
        if (isOutward) slots.unshift(await open(await km.computer.exportCharacter(via)))
        const slot = slots[delay ?? 0] ?? slots.at(-1)
        for (const [edit, number] of there) {
          const edited = { ...slot.character, ...at(CHARACTER_EDITS, edit)(slot.character, number) }
          for (const fact of factsOf(slot.character)) if (!factsOf(edited).includes(fact)) slot.removed.add(fact)
          slot.character = (await open(await fromBuilder(edited, 'file'))).character
        }
        if (!isOutward) count(await km.take(await fromBuilder(slot.character, via), slot.removed))
      }
    },
    { removes: false },
  ))
