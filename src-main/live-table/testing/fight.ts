// A fight at a real table: the sample party, of which the last is an NJK who stands there three times.
import { randomUUID } from 'node:crypto'
import { creationOf, editOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import { characterChangesOf } from '@shared/game/fight/consequences'
import { asStored } from '@shared/game/fight/schema'
import { syncedWithSheets } from '@shared/game/fight/state/sheets'
import { rollInitiative } from '@shared/game/fight/turns/initiative'
import { overrule } from '@shared/game/fight/turns/overrules'
import { joinEncounter, newEncounter } from '@shared/game/fight/turns/roster'
import { beginTurns, nextRound } from '@shared/game/fight/turns/rounds'
import { withEncounterUids } from '@shared/game/uids'
import { StoredCampaignData } from '../stored-campaign-data'
import { openTable, soon } from './table'

export const [HERO, FRIEND, FOE, SECOND_FOE, THIRD_FOE] = [1, 2, 3, 4, 5]

/** The round waits for initiative. The hero will be first and the friend second, whatever the dice. */
export async function fightAtTable(edition, heroOf = (party) => party[0], foes = 3) {
  const table = await openTable(edition)
  const { campaignId, store } = table
  const hero = heroOf(table.party)
  const [friend, foe] = table.party.filter((each) => each !== hero)
  await table.change(foe.id, { kind: 'njk', name: 'True name' })
  const id = randomUUID()
  const key = idInCampaign(campaignId, id)
  const placed = (encounter) =>
    withEncounterUids({ ...asStored(encounter), campaignId, deleted: false }, () => randomUUID())
  await table.perform(creationOf('encounter', key, placed(newEncounter(id, 'Ambush', ['A', 'B']))))

  function context() {
    const { rules, sheetOf } = new StoredCampaignData(store, campaignId)
    return { rules, sheetOf }
  }
  const now = () => syncedWithSheets(context(), table.stored(key, 'encounter'))
  /** A step of the KM's. */
  async function take(step, ...args) {
    const before = now()
    const encounter = step(context(), before, ...args)
    const marked = characterChangesOf(before, { encounter }).map(({ character, change }) => {
      const [held, draft] = [table.stored(character), table.stored(character)]
      change(draft)
      return editOf('character', character, held, draft)
    })
    await table.perform(editOf('encounter', key, table.stored(key, 'encounter'), placed(encounter)), ...marked)
  }
  await take(joinEncounter, hero, 0)
  await take(joinEncounter, friend, 0)
  await take(joinEncounter, table.stored(foe.id), 1, foes)
  await take(overrule, HERO, { ke: 300 })
  await take(overrule, FRIEND, { ke: 150 })
  await take(nextRound, () => 1)

  async function phoneOf({ id: characterId }) {
    const device = await table.seat(characterId)
    const messageOf = (command) => ({
      type: 'command',
      id: randomUUID(),
      command: { turn: device.view.turn?.key, ...command },
    })
    return Object.assign(device, {
      messageOf,
      /** The code of the refusal, if any. */
      does: (command) => device.refusal(messageOf(command)),
      /** Until the view has all that the KM did. */
      current: () => device.send({ type: 'picture', picture: 'none' }),
      sees: (check) => soon(() => check(device.view)),
    })
  }
  const fighter = (fighterId) => now().fighters.find((each) => each.id === fighterId)
  return Object.assign(table, {
    hero,
    friend,
    now,
    take,
    fighter,
    phoneOf,
    seen: (fighterId) => fighter(fighterId).uid,
    begin: () =>
      take((given, encounter) =>
        beginTurns(
          given,
          rollInitiative(given, encounter, () => 1, [1, 2, 3, 4, 5]),
        ),
      ),
    step: (direction) => table.km.ask('actions.step', { scope: { campaignId, screen: `fight/${id}` }, direction }),
  })
}
