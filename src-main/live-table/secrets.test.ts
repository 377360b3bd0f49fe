// Every secret field holds a marker, an evening is played, and no byte that a player's device is sent has one.
import { randomUUID } from 'node:crypto'
import { expect, it } from 'vitest'
import { idInCampaign } from '@shared/api/keys'
import { EDITIONS } from '@shared/editions'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { tryManover } from '@shared/game/fight/attack/manover'
import { giveFighterEffect } from '@shared/game/fight/turns/effects'
import { endFight } from '@shared/game/fight/turns/ending'
import { typeInitiative } from '@shared/game/fight/turns/initiative'
import { overrule } from '@shared/game/fight/turns/overrules'
import { markFallen } from '@shared/game/fight/turns/roster'
import { beginTurns, nextRound, passTurn } from '@shared/game/fight/turns/rounds'
import { castInFight } from '@shared/game/magic/cast-in-fight'
import { newDose } from '@shared/game/poison/dose'
import { PLAIN_CONDITIONS } from '@shared/game/ranged/target'
import { tableStateSchema } from '@shared/game/table/schema'
import { melee, ranged } from '@shared/game/testing/characters'
import { readBytes } from '../files/read'
import { bytesOf } from '../files/testing/files'
import { SECRET, campaignOfSecrets, pictureOf, secretsIn } from '../files/testing/secrets'
import { perform } from '../storage/actions'
import { putNewCampaign } from '../storage/campaigns'
import { putCharacter, putHouseRules } from '../storage/characters'
import { pictureHash, storePicture } from '../storage/pictures'
import { caughtUp, kmAt, middling } from './testing/km'
import { LOOPBACK, campaignWithTable, deviceAt } from './testing/table'

const secret = (place) => `${SECRET}-${place}`
/** Every secret figure is raised by this, so that any sum which has one stands out. */
const TELLTALE = 700
const raised = (...targets) => targets.map((target) => ({ target, amount: TELLTALE }))
const hiddenPictures = [`${SECRET}a`, `${SECRET}b`, `${SECRET}foe`].map((mark) => pictureHash(pictureOf(mark)))
/** The KM's checks have this target. A seat sees that of a roll which it has set up itself. */
const ERO = { attributes: ['ero'], called: [], target: 23 }

const mage = (spell) => ({
  level: 5,
  skills: { 'Tradíció: Magasmágia': 7, 'Elemi mágia': 9, Kardvívás: 3 },
  weapons: [melee('Kard, hosszú', { hand: 'main' }), ranged('Rövid íj')],
  caster: {
    spells: [
      { uid: 'a', name: spell, formulas: [{ arkanum: 'Elemi mágia', strength: 2 }], damage: {} },
      { uid: 'b', name: 'Köd', formulas: [{ arkanum: 'Elemi mágia', strength: 2 }], effect: { rounds: 9 } },
    ],
  },
})

async function tableOfSecrets(edition) {
  const host = campaignWithTable(edition)
  const { campaignId, store } = host
  const { campaign, houseRules, characters } = await readBytes('kaland', bytesOf(campaignOfSecrets(edition.id)))
  perform(store.db, { campaignId, name: secret('action') }, (write) => {
    const put = (kind, id, value) => write(kind, id, { ...value, campaignId, deleted: false })
    for (const { data } of campaign.pictures) storePicture(store.db, data)
    for (const each of campaign.scenes) put('scene', idInCampaign(campaignId, each.id), each)
    for (const { character } of characters) putCharacter(write, campaignId, character)
    putHouseRules(write, campaignId, houseRules)
    write('table', campaignId, tableStateSchema.parse(campaign.table))
    for (const each of campaign.table.journal) put('diaryEntry', idInCampaign(campaignId, each.id), each)
    for (const each of campaign.table.encounters) put('encounter', idInCampaign(campaignId, each.id), each)
    // As if an earlier release had logged them this evening.
    for (const each of campaign.log) put('roll', each.uid, { ...each, at: new Date().toISOString() })
  })
  const elsewhere = randomUUID()
  perform(store.db, { campaignId: elsewhere, name: '' }, (write) => {
    putNewCampaign(write, edition, secret('other-campaign'), elsewhere)
    putCharacter(write, elsewhere, { ...characters[1].character, id: randomUUID(), name: secret('other-jk') })
  })
  await host.table.open(campaignId, { address: LOOPBACK, port: 0 })
  const km = kmAt(host, edition)
  const curse = { kind: 'own', name: secret('curse'), secret: true, changes: raised('ke', 'te', 'ce', 'check') }
  const ids = {
    anna: characters[0].character.id,
    cili: await km.add({ ...mage('Láng'), name: 'Cili', effects: [curse], kmNotes: secret('notes') }),
    foe: await km.add({
      ...mage(secret('spell')),
      name: secret('true-name'),
      kind: 'njk',
      portrait: pictureOf(`${SECRET}foe`),
      effects: [{ kind: 'own', name: secret('foes-effect'), changes: raised('ke', 've', 'maxEp', 'foeTe', 'check') }],
    }),
    lurker: await km.add({ ...mage(secret('lurkers-spell')), name: secret('lurker'), kind: 'njk' }),
  }
  const { joinLink, screenLink } = host.table.status.open
  const devices = {
    anna: await host.seat(ids.anna),
    cili: await host.seat(ids.cili),
    screen: await deviceAt(screenLink),
    guest: await deviceAt(joinLink),
  }
  return { host, km, ids, devices, scenes: campaign.scenes }
}

async function rollChecks({ km, ids: { anna, cili, foe } }) {
  const skill = { id: secret('skill'), name: secret('skill') }
  await km.check(cili, ERO)
  await km.check(foe, ERO)
  await km.check(cili, { ...ERO, skill }, { secret: true })
  await km.check(cili, ERO, { others: [foe] })
  await km.check(cili, { ...ERO, attributes: ['ugyesseg'], opposing: { ...ERO, skill } }, { opponent: foe })
  await km.call([anna, cili], { ...ERO, skill }, true)
  await km.answer(cili)
  await km.call([anna, cili, foe], { ...ERO, poison: { id: secret('poison'), name: secret('poison') } })
  for (const id of [cili, foe]) await km.answer(id)
}

async function logRollsOutsideFights({ host, km, ids: { cili, foe } }) {
  const poison = { ...km.data().houseRules.poisons[0], strength: 9 }
  const dose = newDose(poison, { size: 'normal', isSecret: true, isFighting: false })
  await host.change(cili, { effects: [...host.stored(cili).effects, dose] })
  const terms = [{ source: 'effect', name: secret('term'), amount: TELLTALE }]
  const die = (role, own = terms) => ({
    role,
    faces: 20,
    face: 3,
    typed: false,
    terms: own,
    target: TELLTALE,
    targetTerms: terms,
    needs: TELLTALE,
  })
  const harm = { ep: TELLTALE, fp: 0, veLoss: TELLTALE }
  const target = secret('target')
  const results = [{ name: target, character: foe, sp: TELLTALE, harm, gained: [secret('gained')] }]
  const logged = [
    [{ kind: 'dose', poison: poison.name, strength: 9 }, []],
    [{ kind: 'shot', weapon: 'Íj', distance: 10, target }, [die('roll', []), die('dodge')]],
    [{ kind: 'damage', weapon: 'Íj', target }, [die('damage'), die('armour')]],
    [{ kind: 'cast', spell: 'Láng', target, results, duel: { will: 1, resistance: TELLTALE } }, [die('resistance')]],
    [
      { kind: 'volley', archers: TELLTALE, distance: TELLTALE, hits: 0, harm: { ep: 0, fp: 0, veLoss: 0 } },
      [die('attack')],
    ],
    [{ kind: 'szilank', use: 'story', note: secret('note') }, []],
  ]
  for (const [about, dice] of logged)
    await km.log({
      who: [secret('who')],
      by: [cili],
      what: secret('what'),
      about,
      dice,
      hit: { net: { total: TELLTALE, terms }, harm },
      partOf: { id: randomUUID(), name: secret('part-of') },
    })
}

const command = (given) => ({ type: 'command', id: randomUUID(), command: given })

const giverAt = (phone) => async (given) => {
  const message = command(given)
  expect(await phone.refusal(message), given.kind).toBeUndefined()
  return message.id
}

/** The player of the cursed JK. Typed dice keep the evening the same each time. */
async function giveCommands({ host, km, ids, devices: { cili: phone } }) {
  const give = giverAt(phone)
  await host.change(ids.cili, { szilank: 3, money: { gold: 5 } })
  const rolled = await give({ kind: 'check', setup: { ...ERO, target: 5 }, typed: [[1]] })
  if (km.data().rules.edition.tables.szilank.rerolls)
    await give({ kind: 'szilank', use: 'reroll', of: rolled, typed: [[2]] })
  await km.call([ids.cili, ids.foe], { ...ERO, attributes: ['ugyesseg'], opposing: ERO })
  await give({ kind: 'answer', call: km.data().table.openRoll.uid, typed: [[3]] })
  const weapon = referenceTo(host.stored(ids.cili).weapons[1])
  const shot = { distance: 10, conditions: PLAIN_CONDITIONS }
  const hitId = await give({ kind: 'shot', weapon, shot, typed: [[10]] })
  await give({ kind: 'damage', weapon, shot, hitId, typed: [[3]] })
  const blowId = await give({ kind: 'blow', typed: [[5]] })
  await give({ kind: 'blow', hitId: blowId, typed: [[5]] })
  await give({ kind: 'cast', order: { spell: 'own-b', targets: [ids.anna] }, typed: [[9], [9]] })
  await give({ kind: 'szilank', use: 'story' })
  await give({ kind: 'pay', bill: { gold: 1 }, payeeId: ids.anna })
  await km.call([ids.cili], ERO, true)
}

const [CILI, ANNA, FOE, LURKER] = [1, 2, 3, 4]

async function playFight({ km, ids }) {
  const sides = [secret('own-side'), secret('side')]
  const fight = await km.prepare(secret('fight'), sides, [ids.cili, 0], [ids.anna, 0], [ids.foe, 1, 1], [ids.lurker, 1])
  await fight.show([LURKER], { hidden: true, name: secret('lurkers-alias'), showsPortrait: true, showsVe: true })
  await fight.round({ [CILI]: 9, [ANNA]: 3, [FOE]: 5, [LURKER]: 7 })
  const cast = (caster, spell, ...targets) =>
    fight.take(castInFight, { caster, spell, targets: targets.map(String), free: true }, (faces) => faces)
  await fight.strike(CILI, FOE, { hit: false })
  await fight.strike(FOE, ANNA, { hit: false })
  await fight.strike(CILI, LURKER, { hit: false })
  await fight.strike(LURKER, ANNA, { hit: false })
  await fight.strike(ANNA, FOE, { hit: true })
  await cast(CILI, 'own-a', FOE, LURKER)
  await cast(FOE, 'own-a', ANNA)
  await cast(LURKER, 'own-b', CILI)
  const effect = { kind: 'own', id: '', name: secret('passing-effect'), secret: true, rounds: 0 }
  for (const who of [CILI, FOE]) await fight.take(giveFighterEffect, who, effect)
  await fight.take(overrule, FOE, { veLoss: TELLTALE / 7, ep: TELLTALE / 7 })
  await fight.round({ [CILI]: 9, [ANNA]: 3, [FOE]: 5, [LURKER]: 7 })
  await fight.take(tryManover, { actor: FOE, foe: CILI, manover: 'lefegyverzes' }, { roll: middling })
  return fight
}

/** The cursed JK's player takes a turn in each of three rounds, and aims at the hidden one too. */
async function takeTurns({ devices: { cili: phone } }, fight) {
  const [foe, lurker] = [FOE, LURKER].map((id) => fight.stored().fighters[id - 1].uid)
  const ofTurn = async (given) => (await caughtUp(phone), { ...given, turn: phone.view.turn.key })
  const give = async (given) => giverAt(phone)(await ofTurn(given))
  async function untilOnTurn() {
    await fight.take(nextRound, middling)
    await give({ kind: 'initiative', typed: [[4]] })
    for (const who of [ANNA, FOE, LURKER]) await fight.take(typeInitiative, who, 9)
    await fight.take(beginTurns)
    while (fight.stored().turn !== CILI) await fight.take(passTurn)
  }

  await untilOnTurn()
  const order = (target) => ({ spell: 'own-a', targets: [target] })
  for (const refused of [
    { kind: 'strike', target: lurker },
    { kind: 'spell', order: order(lurker) },
    { kind: 'dying' },
  ])
    expect(await phone.refusal(command(await ofTurn(refused)))).toBe('not-possible-now')
  await give({ kind: 'weapon', weapon: phone.view.turn.setup.weapon })
  await give({ kind: 'tactic', tactic: 'tamado', grade: 1 })
  await give({ kind: 'strike', target: foe, typed: [[9]] })
  while (phone.view.turn.begun) await give({ kind: 'throw', after: phone.view.turn.begun.after, typed: [[2]] })
  await untilOnTurn()
  await give({ kind: 'spell', order: order(foe), typed: [[9], [9], [2]] })
  await untilOnTurn()
  await give({ kind: 'pass' })
}

async function askForSecrets({ km, ids, devices }) {
  const commands = [
    { kind: 'answer', call: km.data().table.openRoll.uid },
    { kind: 'cast', order: { spell: 'own-a', targets: [ids.foe] } },
    { kind: 'pay', bill: { gold: 1 }, payeeId: ids.lurker },
    ...[...km.data().rolls].filter((roll) => roll.secret).map(({ id }) => ({ kind: 'szilank', use: 'reroll', of: id })),
  ]
  const asked = Object.values(devices).flatMap((device) =>
    [
      ...hiddenPictures.map((picture) => ({ type: 'picture', picture })),
      { type: 'join', wish: { characterId: ids.foe } },
      ...commands.map(command),
      { type: 'undo', id: randomUUID(), of: randomUUID() },
      ...[{ kmNotes: '' }, { effects: [] }, { hm: 'x' }].map(device.editOf),
    ].map(device.refusal),
  )
  expect(await Promise.all(asked)).not.toContain(undefined)
}

/** The open figures stay below it, but for a waiver's and the socket's own. */
const telltalesIn = (bytes) =>
  [...bytes.matchAll(/"(\w+)":(-?\d+)/g)]
    .filter(([, key, number]) => Math.abs(number) > TELLTALE - 150 && !/excess|ping|Payload/.test(key))
    .map(([found]) => found)

/** A seat's turn has the terms of its own figures. fight.test.ts shows that they do not follow a foe's. */
const withoutOwnTerms = ({ bytes, updates }) =>
  updates
    .flatMap(({ whole, patches }) => (whole ? (whole.turn ?? []) : patches.filter(({ path }) => path[0] === 'turn')))
    .map((part) => JSON.stringify(part))
    .reduce((rest, part) => rest.replace(part, part.replaceAll('"terms":', '"own":')), bytes)

it.each(EDITIONS)('no secret reaches a seat, the screen or a guest: $id', async (edition) => {
  const table = await tableOfSecrets(edition)
  const { host, km, ids, devices, scenes } = table
  for (const { id } of scenes) await km.setTable({ scene: id })
  await rollChecks(table)
  await logRollsOutsideFights(table)
  await giveCommands(table)
  const fight = await playFight(table)
  await takeTurns(table, fight)
  await askForSecrets(table)
  expect(await devices.anna.edit({ notes: 'Új jegyzet' })).toBeUndefined()
  const latecomer = await host.seat(ids.cili)
  for (const who of [FOE, LURKER]) await fight.take(markFallen, who)
  await fight.take(endFight)
  const all = [...Object.values(devices), latecomer]
  await caughtUp(...all)

  const unknownIds = [ids.foe, ids.lurker, fight.stored().fighters[LURKER - 1].uid, ...hiddenPictures]
  for (const device of all) {
    const bytes = withoutOwnTerms(device)
    expect(secretsIn(bytes)).toEqual([])
    expect(bytes).not.toContain(SECRET)
    expect(telltalesIn(bytes)).toEqual([])
    expect(unknownIds.filter((id) => bytes.includes(id))).toEqual([])
    expect(
      bytes.match(/"terms":\[\{|"(needs|chance|secret|dose|strength|hidden)":(?!2\b)|"(ve|te|ke)":\d\d|"target":23\b/g),
    ).toBeNull()
  }
  // The evening did reach them.
  const open = [
    'Füstös terem.',
    'Térkép',
    'Farkasok.',
    'Másnaposság',
    'Láng',
    'Köd',
    '"initiative"',
    '"manover"',
    '"call"',
  ]
  expect(open.filter((text) => !devices.screen.bytes.includes(text))).toEqual([])
  expect(devices.guest.view).toEqual({ names: devices.screen.view.shared.party.map(({ id, name }) => ({ id, name })) })
})
