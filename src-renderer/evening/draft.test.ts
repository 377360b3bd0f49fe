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

  it('splits the money among those present with change, or puts it into the purse', async () => {
    const { draft, party, gained, edits } = await open()
    draft.money.gold = 1
    for (const { id } of party.slice(2)) draft.personal[id] = { takesPart: false }
    expect(gained(({ money }) => money.silver).slice(0, 3)).toEqual([5, 5, undefined])
    draft.isForPurse = true
    expect(edits()).toMatchObject([{ kind: 'table', set: { purse: { gold: 1 } } }])
  })

  it('leaves out one who dies while it is open, unless the KM says otherwise', async () => {
    const { draft, party, outcomes } = await open()
    const [{ id }] = party
    await useCharacters().edit(id, ({ wounds }) => (wounds.state = 'dead'))
    expect(outcomes.value.has(id)).toBe(false)
    draft.personal[id] = { takesPart: true }
    expect(outcomes.value.has(id)).toBe(true)
  })

  it('hands out an item as an item and a weapon as a weapon, only to their receiver', async () => {
    const { draft, party, gained, outcomes } = await open()
    const receiverId = party[1].id
    draft.loot = [
      { gear: { kind: 'item', entry: { name: 'Rubingyűrű', size: 'small', count: 1 } }, receiverId },
      { gear: { kind: 'weapon', entry: { name: 'Tőr', kind: 'melee', quality: 2 } }, receiverId },
    ]
    expect(gained(({ equipment }) => equipment.length).slice(0, 3)).toEqual([0, 1, 0])
    expect(gained(({ weapons }) => weapons.length).slice(0, 3)).toEqual([0, 1, 0])
    expect(outcomes.value.get(receiverId).gains.items.map(({ name }) => name)).toEqual(['Rubingyűrű', 'Tőr (+2)'])
  })
})
