// What each screen's Undo takes back, through the window's real stores.
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { awarded } from '@shared/game/evening/awards'
import { handedOver } from '@shared/game/money/gear'
import { strike } from '@shared/game/fight/attack/attack'
import { joinEncounter } from '@shared/game/fight/turns/roster'
import { rollInitiative } from '@shared/game/fight/turns/initiative'
import { beginTurns, nextRound } from '@shared/game/fight/turns/rounds'
import { serviceOn } from '../../src-main/service/testing/service'
import { readRollLog } from '../../src-main/storage/rolls'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('./actions')
const { undoControls } = await import('./undo-controls')
const { useDiary, blankEntry } = await import('../evening/diary')
const { useFight } = await import('../fight/fight')
const { useCharacters } = await import('../roster/characters')
const { useLog } = await import('../table/dice/log')

const step = (scope, direction = 'undo') => useActions().run('actions.step', { scope, direction })
const now = ({ id }) => useCharacters().loaded.get(id)

describe.each(EDITIONS)('in $id', (edition) => {
  async function open() {
    const { store, party, campaignId } = storeWithParty(edition)
    store.db.pragma('synchronous = OFF')
    async function restart() {
      await openWindow(serviceOn(store), campaignId)
      await useCharacters().load(party.map(({ id }) => id))
    }
    await restart()
    return { db: store.db, party, campaignId, restart }
  }

  /** The last of them is a pack of three. */
  async function startFight(...characters) {
    const fight = useFight()
    fight.create()
    await vi.waitFor(() => expect(fight.encounter?.phase).toBe('prepared'), { interval: 1 })
    const roll = () => 5
    for (const character of characters) {
      const isPack = character === characters.at(-1)
      fight.act((before) =>
        joinEncounter(fight.context, before, now(character), Number(isPack), isPack ? 3 : undefined),
      )
    }
    const { context } = fight
    fight.act((before) => nextRound(context, before, roll))
    fight.act((before) =>
      beginTurns(
        context,
        rollInitiative(
          context,
          before,
          roll,
          before.fighters.map(({ id }) => id),
        ),
      ),
    )
    await useActions().flush()
    return fight
  }

  it('an undo gives each ring back to its owner', async () => {
    const { party, restart } = await open()
    const [anna, bela] = party
    const ring = (note) => ({ name: 'Gyűrű', size: 'small', count: 1, note })
    const rings = (who) => now(who).equipment.flatMap(({ name, note }) => (name === 'Gyűrű' ? note : []))
    const { edit, editFor } = useCharacters()
    await edit(anna.id, (draft) => draft.equipment.unshift(ring('meleg')))
    const award = {
      levels: 0,
      szilank: 0,
      money: { gold: 0, silver: 0, copper: 0 },
      restMinutes: 0,
      gear: [{ kind: 'item', entry: ring('hideg') }],
    }
    const evening = await useDiary().write(
      'Este',
      blankEntry(),
      ...editFor(bela.id, (draft) =>
        Object.assign(draft, awarded(useCharacters().sheetOf(now(bela)).rules, now(bela), award)),
      ),
    )
    const after = handedOver(
      useCharacters().sheetOf(now(anna)).rules,
      { giver: now(anna), receiver: now(bela) },
      { kind: 'item', index: 0 },
      1,
    )
    const handing = await useActions().perform(
      { name: 'Átadás' },
      ...editFor(anna.id, (draft) => (draft.equipment = after.giver.equipment)),
      ...editFor(bela.id, (draft) => (draft.equipment = after.receiver.equipment)),
    )
    await step({ actionId: evening.actionId })
    expect([anna, bela].map(rings)).toEqual([[], ['meleg']])
    await restart()
    await step({ actionId: handing.actionId })
    expect([anna, bela].map(rings)).toEqual([['meleg'], []])
  })

  it("a blow undone on its victim's sheet and the next undone in the fight both leave the story", async () => {
    const { party } = await open()
    const fight = await startFight(...party.slice(0, 3))
    const before = fight.encounter.story
    const victims = () => fight.encounter.story.slice(before.length).flatMap(({ whom }) => whom ?? [])
    for (const defender of [1, 2])
      await fight.commit(
        strike(fight.context, fight.encounter, { attacker: 5, defender, free: true }, { roll: () => 3 }),
      )
    expect(victims()).toEqual([1, 2])
    await step({ characterId: party[0].id })
    expect(victims()).toEqual([2])
    await step(fight.undoScope)
    expect(fight.encounter.story).toEqual(before)
  })

  it("a fight's Undo stays within its encounter, and brings it back when it is deleted", async () => {
    const { party } = await open()
    const fight = await startFight(party[0], party[2])
    const first = fight.encounter
    const second = (await startFight(party[1], party[2])).encounter
    fight.open(first.id)
    await step(fight.undoScope)
    expect(fight.encounter).toMatchObject({ id: first.id, phase: 'initiative' })
    fight.open(second.id)
    expect(fight.encounter).toEqual(second)
    await fight.remove()
    expect(fight.encounter).toBeUndefined()
    await step(fight.undoScope)
    expect(fight.encounter).toEqual(second)
  })

  it('a roll on a sheet is the next thing that its Undo takes back, and no other screen does', async () => {
    const { db, party, campaignId } = await open()
    const scope = { characterId: party[0].id }
    undoControls.push({ scope: () => scope, isInDialog: false })
    onTestFinished(() => void undoControls.pop())
    await useCharacters().edit(party[0].id, (draft) => (draft.notes = 'Előbb'))
    useLog().record({ who: ['A'], about: { kind: 'cast', spell: 'Fény' }, dice: [] })
    for (const other of [{ campaignId, screen: 'table' }, { characterId: party[1].id }])
      expect((await step(other)).actionId).toBeUndefined()
    const after = async (direction) => (
      await step(scope, direction),
      [readRollLog(db, campaignId).length, now(party[0]).notes]
    )
    expect(await after('undo')).toEqual([0, 'Előbb'])
    expect(await after('undo')).toEqual([0, ''])
    expect(await after('redo')).toEqual([0, 'Előbb'])
    expect(await after('redo')).toEqual([1, 'Előbb'])
  })
})
