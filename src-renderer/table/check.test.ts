// The check and the pins, through the window's real stores.
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { newEntry, removeEntry } from '@shared/game/house-entries'
import { holdingsOf } from '@shared/game/table/holdings'
import { serviceOn } from '../../src-main/service/testing/service'
import { storeWithParty } from '../../src-main/storage/testing/folder'
import { openWindow } from '../testing/window'

const { useActions } = await import('../app/actions')
const { useRules } = await import('../app/rules')
const { useCheck } = await import('./check')
const { useParty } = await import('./party')

describe.each(EDITIONS)('in $id', (edition) => {
  async function open() {
    const { store, party, campaignId } = storeWithParty(edition)
    async function restart() {
      await openWindow(serviceOn(store), campaignId)
      await useParty().loadMembers()
    }
    await restart()
    return { party, restart }
  }

  it('a szituáció starts with the best roller, whoever was clicked before', async () => {
    await open()
    const check = useCheck()
    const { setup } = edition.situations.find(({ setup }) => setup.skill && !setup.opposing && !setup.group)!
    check.start(setup)
    const best = check.attempt!.roller.id
    check.chooseTeam(check.candidates.find(({ id }) => id !== best)!.id)
    check.start(setup)
    expect(check.attempt!.roller.id).toBe(best)
  })

  it('a renamed house skill has its new name everywhere, and is the same when added again', async () => {
    const { party, restart } = await open()
    const add = (name: string) => {
      const entry = newEntry(useRules().rulebook, useRules().houseRules, 'skills', name)
      useRules().editHouseRules((draft) => draft.skills.push({ ...entry, category: 'szekunder' }))
      return entry
    }
    const skill = add('Sakk')
    const setup = { skill, attributes: ['intelligencia' as const], called: [], target: 12 }
    await useParty().edit('', { pinned: [skill], situations: [{ name: 'Játszma', setup }] })
    useCheck().start(setup)
    useRules().editHouseRules((draft) => (draft.skills[0].name = 'Malom'))
    const names = () => [
      useParty().state.pinned[0].name,
      useParty().state.situations[0].setup.skill!.name,
      useCheck().attempt!.rolls.rolls[0].base.terms.find(({ id }) => id === skill.id)!.name,
      holdingsOf(useRules().rulebook, [
        { ...party[0], skills: [{ ...skill, level: 3 }], fortelyok: [], weapons: [] },
      ])[0].name,
    ]
    expect(names()).toEqual(['Malom', 'Malom', 'Malom', 'Malom'])
    useRules().editHouseRules((draft) => removeEntry(draft, 'skills', 0))
    await useActions().flush()
    await restart()
    expect([add('Malom').id, add('Sakk').id]).toEqual([skill.id, `${skill.id}-2`])
    expect(names()).toEqual(['Malom', 'Malom', 'Malom', 'Malom'])
  })
})
