// The form of "After the evening", through the window's real stores.
import { describe, expect, it, vi } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useCharacters } = await import('../roster/characters')
const { useEveningDraft } = await import('./draft')

describe.each(EDITIONS)('in $id', (edition) => {
  async function open() {
    const { store, campaignId } = storeWithParty(edition)
    await openWindow(serviceOn(store), campaignId)
    const form = useEveningDraft()
    await vi.waitFor(() => expect(form.members.value.length).toBeGreaterThan(3), { interval: 1 })
    const party = form.members.value.map(({ character }) => character)
    /** For each of the party; nothing for one who is left out. */
    const gained = (amountOf) =>
      party.map((before) => {
        const outcome = form.outcomes.value.get(before.id)
        return outcome && amountOf(outcome.after) - amountOf(before)
      })
    return { ...form, party, gained }
  }

  it("gives one's own award in the place of everyone's", async () => {
    const { draft, party, gained } = await open()
    draft.forEveryone.levels = 1
    draft.personal[party[0].id] = { levels: 2 }
    draft.personal[party[1].id] = { takesPart: false }
    expect(gained(({ level }) => level).slice(0, 3)).toEqual([2, undefined, 1])
  })

  it('gives the odd coins to the first of those present while their keeper is away', async () => {
    const { draft, party, gained, keeperId } = await open()
    const gold = () => gained(({ money }) => money.gold).slice(0, 3)
    draft.keeperId = party[1].id
    draft.money.gold = party.length + 1
    expect(gold()).toEqual([1, 2, 1])
    draft.personal[party[1].id] = { takesPart: false }
    expect([keeperId.value, gold()]).toEqual([party[0].id, [3, undefined, 1]])
  })

  it('leaves out one who dies while it is open, unless the KM says otherwise', async () => {
    const { draft, party, outcomes } = await open()
    const [{ id }] = party
    await useCharacters().edit(id, ({ wounds }) => (wounds.state = 'dead'))
    expect(outcomes.value.has(id)).toBe(false)
    draft.personal[id] = { takesPart: true }
    expect(outcomes.value.has(id)).toBe(true)
  })

  it('hands out only the loot that has a name, and only to its receiver', async () => {
    const { draft, party, gained, outcomes } = await open()
    const receiverId = party[1].id
    draft.loot = [' Rubingyűrű ', ' '].map((name) => ({ name, size: 'small', count: 1, receiverId }))
    expect(gained(({ equipment }) => equipment.length).slice(0, 3)).toEqual([0, 1, 0])
    expect(outcomes.value.get(receiverId).after.equipment.at(-1).name).toBe('Rubingyűrű')
  })
})
