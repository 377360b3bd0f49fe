// A secret Előny or Hátrány on a player's real dice in a fight.
import { expect, it } from 'vitest'
import { CURRENT_EDITION } from '@shared/editions'
import { overrule } from '@shared/game/fight/turns/overrules'
import { nextRound } from '@shared/game/fight/turns/rounds'
import { StoredCampaignData } from './stored-campaign-data'
import { FOE, HERO, fightAtTable } from './testing/fight'

const effect = (uid, secret, ...changes) => ({ uid, kind: 'own', id: '', name: uid, secret, changes })
/** The player throws two dice and keeps the better, while only the first counts. */
const cancelled = (...targets) => [
  effect('open', undefined, ...targets.map((target) => ({ target, steps: 1 }))),
  effect('curse', true, ...targets.map((target) => ({ target, steps: -1 }))),
]

it('a player is asked for, and shown, only the dice that the open effects give', async () => {
  const table = await fightAtTable(CURRENT_EDITION)
  const effects = [...cancelled('ke', 'te'), effect('weak', true, { target: 'sp', steps: -1 })]
  await table.change(table.hero.id, { effects })
  await table.take(overrule, FOE, { ve: -500 })
  const phone = await table.phoneOf(table.hero)
  await phone.does({ kind: 'initiative', typed: [[2, 9]] })
  expect([phone.view.turn.initiative.roll, table.fighter(HERO).now.roll]).toEqual([9, 2])

  await table.begin()
  await phone.current()
  await phone.does({ kind: 'strike', target: table.seen(FOE), typed: [[5, 17]] })
  expect(phone.view.turn.begun).toMatchObject({ faces: [17], asks: { role: 'damage', advantage: 1 } })
  await phone.does({ kind: 'throw', after: phone.view.turn.begun.after, typed: [[3, 6]] })
  const { id, dice } = phone.view.rolling.reroll
  expect(phone.view.shared.rolls[id].dice.map(({ face }) => face)).toEqual([17, 6])
  expect(table.stored(id, 'roll').dice.slice(0, 2)).toMatchObject([{ face: 5 }, { face: 3 }])
  expect(dice[0].advantage).toBe(1)
  expect(phone.bytes).not.toMatch(/"advantage":-|openAdvantage|seenFace|seenRoll/)
})

it('the dying are asked for one die', async () => {
  const table = await fightAtTable(CURRENT_EDITION)
  const { id, attributes } = table.hero
  const effects = [effect('curse', true, { target: 'attributeCheck', steps: -1 })]
  await table.change(id, { effects, attributes: { ...attributes, edzettseg: 1 } })
  await table.take(overrule, HERO, {
    ep: new StoredCampaignData(table.store, table.campaignId).sheetOf(id).life.ep.total,
  })
  await table.take(nextRound, () => 1)
  const asked = async () => (await table.phoneOf(table.hero)).view.turn.dying
  const cursed = await asked()
  await table.change(id, { effects: [] })
  expect([cursed.length, cursed]).toEqual([1, await asked()])
})
