// A player who can do everything, and one message of each type and of each kind of command that they may send.
import { randomUUID } from 'node:crypto'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { knownSpells } from '@shared/game/magic/known-spells'
import { PLAIN_CONDITIONS } from '@shared/game/ranged/target'
import { characterKit, melee, ranged } from '@shared/game/testing/characters'
import { openTable } from './table'

export const ERO_CHECK = { attributes: ['ero'], called: [], target: 5 }
const FLAME = { name: 'Láng', damage: { sp: 0 }, formulas: [{ arkanum: 'Elemi mágia', strength: 6, complexity: 1 }] }

export const messageOf = (command) => ({ type: 'command', id: randomUUID(), command })

/** The first JK is an archer and a mage with Erő 0, and has a phone. */
export async function tableWithPlayer(edition) {
  const host = await openTable(edition)
  const [{ id }, other] = host.party
  const kit = characterKit(edition)
  const spec = {
    skills: { 'Tradíció: Magasmágia': 9, 'Elemi mágia': 9 },
    weapons: [melee('Tőr', { uid: 'dagger' }), ranged('Rövid íj', { uid: 'bow' })],
    caster: { spells: [FLAME] },
    money: { gold: 2 },
  }
  const { skills, weapons, caster, money, attributes } = kit.character(spec)
  await host.change(id, { skills, weapons, caster, money, attributes, fortelyok: [], armour: null, szilank: 3 })
  const phone = await host.seat(id)
  return {
    edition,
    host,
    id,
    otherId: other.id,
    phone,
    aim: { weapon: referenceTo(weapons[1]), shot: { distance: 3, conditions: PLAIN_CONDITIONS } },
    spell: knownSpells({ ...kit.sheetOf(spec), character: host.stored(id) })[0].key,
    /** Returns the roll's id, and throws a refusal. */
    async run(command, device = phone) {
      const message = messageOf(command)
      const refusal = await device.refusal(message)
      if (refusal) throw new Error(refusal)
      return message.id
    },
    /** Returns the call's id. */
    async call(ids: string[], more = {}) {
      const openRoll = { uid: randomUUID(), setup: ERO_CHECK, rows: ids.map((each) => ({ id: each })), ...more }
      await host.perform({ kind: 'table', id: host.campaignId, set: { openRoll } })
      return openRoll.uid
    },
  }
}

/** By `type`, or for a command by `kind`. Where a message can refer to something, that is this player's. */
export async function sampleMessages({ phone, aim, spell, run, call, id, otherId, edition }) {
  const faces = edition.fights.faces
  const shotId = await run({ kind: 'shot', ...aim, typed: [[faces]] })
  const blowId = await run({ kind: 'blow' })
  await phone.edit({ notes: 'first' })
  const commands = [
    { kind: 'check', setup: ERO_CHECK },
    { kind: 'answer', call: await call([id]) },
    { kind: 'shot', ...aim },
    { kind: 'damage', ...aim, hitId: shotId },
    { kind: 'blow', hitId: blowId },
    { kind: 'cast', order: { spell, targets: [], stranger: 0 } },
    { kind: 'szilank', use: 'story' },
    { kind: 'pay', bill: { gold: 1 }, payeeId: otherId },
    ...[
      { kind: 'initiative' },
      { kind: 'weapon', weapon: aim.weapon },
      { kind: 'tactic', tactic: 'tamado', grade: 1 },
      { kind: 'strike', target: randomUUID() },
      { kind: 'throw', after: 1 },
      { kind: 'spell', order: { spell, targets: [] } },
      { kind: 'dying' },
      { kind: 'pass' },
    ].map((move) => ({ ...move, turn: '' })),
  ]
  return {
    ping: { type: 'ping' },
    join: { type: 'join', wish: { characterId: id } },
    picture: { type: 'picture', picture: 'none' },
    undo: { type: 'undo', id: randomUUID(), of: phone.view.own.undo.of },
    edit: phone.editOf({ player: 'Anna' }),
    ...Object.fromEntries(commands.map((command) => [command.kind, messageOf(command)])),
  }
}
