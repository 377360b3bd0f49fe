// Changes to several characters and fighters, through the window's real stores and a real database.
import { describe, expect, it, vi } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { hasStatus } from '@shared/game/effects/effects'
import { withStatusSet } from '@shared/game/effects/giving'
import { leaveEncounter } from '@shared/game/fight/turns/roster'
import { combatValuesOf } from '@shared/game/table/combat-values'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { requestUndoOrRedo: requestUndoOrRedo } = await import('../app/undo')
const { useFight } = await import('../fight/fight')
const { bringIn, finishAverting, openRound, playAgain } = await import('../fight/moves')
const { armSelected, harmSelected } = await import('../fight/selection/changes')
const { useSelection } = await import('../fight/selection/selection')
const { useCharacters } = await import('../roster/characters')
const { armCharacters, harmCharacters, healCharacters } = await import('./many')

describe.each(EDITIONS.map((edition) => [edition.id, edition]))('%s', (_, edition) => {
  async function table() {
    const { store, campaignId, party } = storeWithParty(edition)
    const ids = party.map(({ id }) => id)
    async function open() {
      await openWindow(serviceOn(store), campaignId)
      await useCharacters().load(ids)
    }
    await open()
    const all = () => ids.map((id) => useCharacters().getUndeleted(id))
    return { ids, all, open, undo: () => requestUndoOrRedo({ campaignId, screen: 'table' }, 'undo') }
  }

  async function prepared([first, second, third]) {
    const fight = useFight()
    fight.create()
    await vi.waitFor(() => expect(fight.encounter).toBeDefined())
    bringIn([first, second, third].map((character, side) => ({ character, side: Math.min(side, 1), count: 1 })))
    await vi.waitFor(() => expect(fight.rows).toHaveLength(3))
    return fight
  }

  it('marks and heals FP on the whole party, each as one action', async () => {
    const { ids, all, open, undo } = await table()
    const fp = () => all().map(({ wounds }) => wounds.fp)
    await harmCharacters(ids, { fp: 3 })
    await healCharacters(ids, { fp: 1 })
    await open()
    expect(fp()).toEqual(ids.map(() => 2))
    await undo()
    expect(fp()).toEqual(ids.map(() => 3))
  })

  it('takes the party to bare hands, a second time too, and back to its weapons', async () => {
    const { ids, all, undo } = await table()
    const held = () => all().map((each) => combatValuesOf(useCharacters().sheetOf(each)).held[0].weapon.name)
    const before = all().map(({ weapons }) => weapons)
    await armCharacters(ids, 'fists')
    await armCharacters(ids, 'fists')
    expect(held()).toEqual(ids.map(() => 'Puszta kéz'))
    await armCharacters(ids, 'melee')
    expect(held()).not.toContain('Puszta kéz')
    await undo()
    await undo()
    expect(all().map(({ weapons }) => weapons)).toEqual(before)
  })

  it('toggles a status on once, and off at every grade', async () => {
    const { all } = await table()
    const { rules, character } = useCharacters().sheetOf(all()[0])
    const set = (own, isOn) => withStatusSet({ rules, character: own }, 'verzes', isOn)
    const on = set(set(character, true), true)
    expect(on.effects).toMatchObject([{ id: 'verzes', grade: 1 }])
    const twice = { ...on, effects: [...on.effects, { ...on.effects[0], grade: 3 }] }
    expect(hasStatus(set(twice, false), 'verzes')).toBe(false)
  })

  it("changes the selected fighters as one action, and a prepared encounter nobody's sheet", async () => {
    const { all } = await table()
    const fight = await prepared(all())
    const ep = () =>
      all()
        .slice(0, 3)
        .map(({ wounds }) => wounds.ep)
    useSelection().set([1, 3], true)
    harmSelected({ ep: 2 })
    expect(ep()).toEqual([0, 0, 0])
    openRound()
    armSelected('fists')
    harmSelected({ ep: 2 })
    expect(ep()).toEqual([2, 0, 2])
    await requestUndoOrRedo(fight.undoScope, 'undo')
    expect(ep()).toEqual([0, 0, 0])
    expect(fight.rows.map(({ weapon }) => weapon === 'Puszta kéz')).toEqual([true, false, true])
  })

  it('does not select a newcomer who gets the number of one who was struck off', async () => {
    const { all } = await table()
    const fight = await prepared(all())
    useSelection().set([2, 3], true)
    fight.act((now) => leaveEncounter(fight.context, now, 3))
    bringIn([{ character: all()[3], side: 1, count: 1 }])
    await vi.waitFor(() => expect(fight.rows).toHaveLength(3))
    expect(useSelection().ids).toEqual([2])
  })

  it('plays an ended encounter again, twice, each under a name of its own', async () => {
    const { all } = await table()
    const fight = await prepared(all())
    openRound()
    finishAverting([])
    const ended = fight.encounter
    const names = []
    for (let copy = 0; copy < 2; copy += 1) {
      await playAgain()
      await vi.waitFor(() => expect(fight.encounter).toMatchObject({ phase: 'prepared', fighters: { length: 3 } }))
      names.push(fight.encounter.name)
      fight.open(ended.id)
      await vi.waitFor(() => expect(fight.encounter).toEqual(ended))
    }
    expect(names).toEqual([`${ended.name} (újra)`, `${ended.name} (újra, 2.)`])
  })
})
