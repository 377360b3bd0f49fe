import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { syncedWithSheets } from '@shared/game/fight/state/sheets'
import { bringBack } from '@shared/game/fight/turns/roster'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { undoOrRedo } from '../storage/undo'
import { Computer, twoCopies, withoutExchange } from './testing/computer'

const SIDES = [{ name: 'A' }, { name: 'B' }]
const RUNNING = { phase: 'turns', round: 1, pass: 1, turn: 1 }
const fighter = (computer, place, more = {}) => ({
  id: place + 1,
  character: computer.ids[place],
  name: `Hős ${place}`,
  side: place % 2,
  now: { roll: 5, rank: 20 - place },
  ...more,
})
const start = (computer, name, places, more = {}) =>
  computer.put('encounter', {
    name,
    sides: SIDES,
    ...RUNNING,
    fighters: places.map((place) => fighter(computer, place)),
    ...more,
  })
const present = (computer) =>
  Object.fromEntries(
    computer.table.encounters.map(({ name, fighters }) => [name, fighters.flatMap(({ id, out }) => (out ? [] : id))]),
  )
function change(computer, id, changesOf) {
  const encounter = computer.table.encounters.find((each) => each.id === id)
  computer.put('encounter', { ...encounter, ...changesOf(encounter) })
}

describe.each(EDITIONS)('a fight that comes in, in $id', (edition) => {
  const copies = (first?) => twoCopies(first, 'km', edition)

  it('goes on without one who is fighting here, under a name of its own, at every exchange', async () => {
    const { home, away } = await copies()
    start(home, 'Harc 2', [0])
    const id = start(away, 'Harc 2', [0, 1, 2])
    const preview = await home.preview(await away.exportCampaign())
    expect(preview.campaign).toMatchObject({
      renamed: [{ from: 'Harc 2', to: 'Harc 3' }],
      absences: [{ name: 'Hős 0', encounter: 'Harc 3', fightsIn: 'Harc 2' }],
    })
    const { actionId } = await preview.confirm()
    const merged = { 'Harc 2': [1], 'Harc 3': [2, 3] }
    expect(present(home)).toEqual(merged)
    undoOrRedo(home.db, { actionId }, 'undo')
    expect(present(home)).toEqual({ 'Harc 2': [1] })
    undoOrRedo(home.db, { actionId }, 'redo')

    change(away, id, () => ({ story: [{ round: 1, kind: 'passed', who: 2 }] }))
    expect(await home.import(await away.exportCampaign())).toMatchObject([{ verdict: 'theirs' }])
    await away.import(await home.exportCampaign())
    expect([present(home), present(away)]).toEqual([merged, merged])

    const rules = createRulebook(edition)
    const context = { rules, sheetOf: (each) => deriveSheet(rules, home.character(each)) }
    const shown = syncedWithSheets(context, home.table.encounters[1])
    expect(shown.turn).toBe(2)
    expect(bringBack(context, shown, 1).fighters[0].out).toBeUndefined()
  })

  it('keeps one whose fight here ends by the same import, unless that line is unticked', async () => {
    const id = randomUUID()
    const { home, away } = await copies((km) => start(km, 'Első', [0], { id }))
    change(away, id, () => ({ phase: 'ended' }))
    start(away, 'Második', [0, 1])
    const file = await away.exportCampaign()
    expect((await home.preview(file)).campaign.absences).toEqual([])
    await home.import(file, { [`encounter|${id}`]: 'ours' })
    expect(present(home)).toEqual({ Első: [1], Második: [2] })
  })

  it('takes one out of a formation, also in an encounter that was only prepared here', async () => {
    const id = randomUUID()
    const { home, away } = await copies((km) => start(km, 'Alakzat', [0, 1], { id, phase: 'prepared' }))
    start(home, 'Itt', [0])
    change(away, id, ({ fighters }) => ({
      phase: 'turns',
      fighters: [...fighters.map((each) => ({ ...each, within: 3 })), fighter(away, 1, { id: 3, members: [1, 2] })],
    }))
    await home.import(await away.exportCampaign())
    const [first, , formation] = home.table.encounters[0].fighters
    expect([first.out, first.within, formation.members]).toEqual(['left', undefined, [2]])
  })

  it("leaves one in the later of an earlier release's two fights", async () => {
    const [home, away] = [Computer.withParty(edition), new Computer()]
    start(home, 'Régi', [0, 1])
    start(home, 'Új', [0])
    const preview = await away.preview(withoutExchange(await home.exportCampaign()))
    expect(preview.campaign.absences).toEqual([{ name: 'Hős 0', encounter: 'Régi', fightsIn: 'Új' }])
    await preview.confirm()
    expect(present(away)).toEqual({ Régi: [2], Új: [1] })
  })
})
