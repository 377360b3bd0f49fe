// Giving and removing effects, through the window's real stores.
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { newStatus } from '@shared/game/effects/effects'
import { withEffectEdited } from '@shared/game/effects/giving'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('../app/actions')
const { useRules } = await import('../app/rules')
const { useCharacters } = await import('../roster/characters')
const { presentJkIds: partyIds } = await import('../roster/present-jks')
const { useParty } = await import('../table/party')
const { changeOfEffects, giveEffect, heldEffects, takeEffect } = await import('./giving')
const { tagText } = await import('./labels')

describe.each(EDITIONS)('in $id', (edition) => {
  async function open() {
    const { store, campaignId } = storeWithParty(edition)
    const restart = async () => {
      await openWindow(serviceOn(store), campaignId)
      await useCharacters().load(partyIds())
    }
    await restart()
    const ids = partyIds()
    const first = (count: number) => ids.slice(0, count).map((id) => useCharacters().getUndeleted(id))
    return {
      ids,
      first,
      restart,
      bleeding: (given = {}) => newStatus(useRules().rulebook, 'Vérzés', given),
      tags: () => first(3).map(({ effects }) => effects.map(tagText).join('; ')),
      undo: () => useActions().run('actions.step', { scope: { campaignId, screen: 'table' }, direction: 'undo' }),
    }
  }

  it('many get an effect and lose it, each time in one action with one undo', async () => {
    const { ids, first, restart, bleeding, tags, undo } = await open()
    const { name } = await giveEffect(ids.slice(0, 2), bleeding({ grade: 2, minutes: 90 }))
    expect(name).toBe(
      `${first(2)
        .map(({ name }) => name)
        .join(', ')}: +Vérzés (2)`,
    )
    await giveEffect([ids[0]], bleeding({ grade: 2, rounds: 0, secret: true }))
    await restart()
    const given = ['Vérzés (2) · 1 óra 30 perc; Vérzés (2) · a kör végéig · titkos', 'Vérzés (2) · 1 óra 30 perc', '']
    expect(tags()).toEqual(given)

    const held = heldEffects(first(3))
    expect(held).toMatchObject([{ label: 'Vérzés (2)', holders: { length: 2 } }])
    await takeEffect(held[0])
    expect(tags()).toEqual(['', '', ''])
    await undo()
    expect(tags()).toEqual(given)
    await undo()
    await undo()
    expect(tags()).toEqual(['', '', ''])
  })

  it('an edit reaches one of two namesakes, and the action is named for it', async () => {
    const { ids, first, bleeding, tags, undo } = await open()
    await giveEffect([ids[0]], bleeding())
    await giveEffect([ids[0]], bleeding())
    const [{ name, effects }] = first(1)
    const change = changeOfEffects(useRules().rulebook, (owner) =>
      withEffectEdited(owner, effects[1].uid, { grade: 3, secret: true }),
    )
    await useCharacters().edit(ids[0], change, { screen: 'table' })
    expect(tags()[0]).toBe('Vérzés (1); Vérzés (3) · titkos')
    expect((await undo()).name).toBe(`${name}: Vérzés 1. fok → 3. fok, titkos`)
  })

  it('the party is the JKs who are ticked at the table', async () => {
    const { ids } = await open()
    useParty().setPresent([ids[1]], false)
    expect(partyIds()).toEqual(ids.toSpliced(1, 1))
  })
})
