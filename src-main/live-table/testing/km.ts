// A KM who plays through the steps that the window takes, each as one action.
import { randomUUID } from 'node:crypto'
import { setImmediate as nextTask } from 'node:timers/promises'
import { creationOf, editOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import { attemptBy } from '@shared/game/checks/attempt'
import { callRoll, contextOfOpenRoll, rollRow } from '@shared/game/checks/everybody'
import { recordOfAttempt } from '@shared/game/checks/logging'
import { previewAttack, strike } from '@shared/game/fight/attack/attack'
import { withForPlayers } from '@shared/game/fight/for-players'
import { recordOfStep } from '@shared/game/fight/logging'
import { asStored } from '@shared/game/fight/schema'
import { sheetChangesOf, syncedWithSheets } from '@shared/game/fight/state/sheets'
import { typeInitiative } from '@shared/game/fight/turns/initiative'
import { joinEncounter, newEncounter } from '@shared/game/fight/turns/roster'
import { beginTurns, nextRound } from '@shared/game/fight/turns/rounds'
import { characterKit } from '@shared/game/testing/characters'
import { StoredCampaignData } from '../stored-campaign-data'

/** No edition makes this face special. */
export const middling = (faces: number) => Math.ceil(faces / 2)

export function kmAt(host, edition) {
  const { campaignId } = host
  const place = { campaignId, deleted: false }
  const data = () => new StoredCampaignData(host.store, campaignId)
  /** The devices get what each action changes, as they do when a person plays. */
  const act = (...edits) => host.perform(...edits).then(() => nextTask())
  let last = 0
  /** No two rolls have one time, so their order is sure. */
  const now = () => new Date((last = Math.max(last + 1, Date.now()))).toISOString()
  const entry = (record, id = randomUUID()) => creationOf('roll', id, { at: now(), ...record, ...place })
  const setTable = (set, ...edits) => act({ kind: 'table', id: campaignId, set }, ...edits)

  async function log(record) {
    const edit = entry(record)
    await act(edit)
    return edit.id
  }

  async function add(spec) {
    const character = { ...characterKit(edition).character(spec), id: randomUUID() }
    await act(creationOf('character', character.id, { ...character, ...place }))
    return character.id
  }

  /** Each of `joiners` is a character's id, its side, and how many copies. They get the ids 1, 2 and so on. */
  async function prepare(name, sides, ...joiners) {
    const id = randomUUID()
    const key = idInCampaign(campaignId, id)
    await act(creationOf('encounter', key, { ...newEncounter(id, name, sides), ...place }))

    /** `step` gives the next encounter, or a result that has it. */
    async function take(step, ...args) {
      const [context, held] = [data(), host.stored(key, 'encounter')]
      const before = syncedWithSheets(context, held)
      const done = step(context, before, ...args)
      const settled = 'encounter' in done ? done : { encounter: done }
      const record = recordOfStep(before, settled)
      await act(
        editOf('encounter', key, held, { ...asStored(settled.encounter), ...place }),
        ...sheetChangesOf(before, settled.encounter).map(({ character, ...set }) => ({
          kind: 'character',
          id: character,
          set,
        })),
        ...(record ? [entry(record)] : []),
      )
    }
    const join = (character, side, count) =>
      take((context, before) => joinEncounter(context, before, context.characterOf(character), side, count))
    for (const joiner of joiners) await join(...joiner)

    return {
      id,
      key,
      take,
      join,
      stored: () => host.stored(key, 'encounter'),
      show: (ids, change) => take((_, before) => withForPlayers(before, ids, change)),
      /** The next round, with the fighters' initiative dice by their ids. */
      async round(faces) {
        await take(nextRound, middling)
        for (const [who, face] of Object.entries(faces)) await take(typeInitiative, Number(who), face)
        await take(beginTurns)
      },
      /** Out of turn, unless the attacker is on turn. */
      strike: (attacker, defender, overrules = {}) =>
        take((context, before) => {
          const attack = { attacker, defender, overrules, free: before.turn !== attacker }
          const { te, ve } = previewAttack(context, before, attack)
          const attackDie = { terms: te.terms, target: ve.total, targetTerms: ve.terms }
          return { ...strike(context, before, attack, { roll: middling }), attackDie }
        }),
    }
  }

  function check(id, setup, { opponent, others = [], secret } = {}) {
    const { rules, characterOf } = data()
    const context = { rules, setup, opponent: opponent ? characterOf(opponent) : 0 }
    const attempt = attemptBy(context, characterOf(id))
    return log(recordOfAttempt(context, attempt, { roll: middling, secret, others: others.map(characterOf) }))
  }

  function call(ids, setup, secret = false) {
    const { rules, characterOf } = data()
    const open = callRoll({ rules, setup, opponent: 0 }, ids.map(characterOf), randomUUID(), secret)
    return setTable({ openRoll: { ...open, at: now() } })
  }

  function answer(id) {
    const { rules, characterOf, table } = data()
    const rollId = randomUUID()
    const context = contextOfOpenRoll(rules, table.openRoll)
    const { open, record } = rollRow(context, table.openRoll, characterOf(id), { roll: middling, rollId })
    return setTable({ openRoll: open }, entry(record, rollId))
  }

  return { data, entry, log, add, prepare, check, call, answer, setTable }
}

/** Resolves once the devices have been sent all that has happened. */
export async function caughtUp(...devices) {
  await nextTask()
  await Promise.all(devices.map((device) => device.send({ type: 'ping' })))
}
