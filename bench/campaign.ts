// A campaign that has been played weekly for some years, with the history that this leaves. The same on every run.
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { idInCampaign } from '@shared/api/keys'
import type { Character } from '@shared/game/character/schema'
import type { Edition } from '@shared/game/edition'
import { strike } from '@shared/game/fight/attack/attack'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { endFight } from '@shared/game/fight/turns/ending'
import { rollInitiative } from '@shared/game/fight/turns/initiative'
import { joinEncounter as enlist, newEncounter } from '@shared/game/fight/turns/roster'
import { beginTurns, nextRound } from '@shared/game/fight/turns/rounds'
import type { Encounter } from '@shared/game/fight/schema'
import { seededRoller } from '@shared/game/fight/odds/simulate'
import { viewOf } from '@shared/game/fight/view/view'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import type { RollRecord } from '@shared/game/table/schema'
import { databaseFile, takeBackup } from '../src-main/storage/backups'
import { perform } from '../src-main/storage/actions'
import { putNewCampaign } from '../src-main/storage/campaigns'
import { putCharacter } from '../src-main/storage/characters'
import { requireDocument } from '../src-main/storage/documents'
import type { Database } from '../src-main/storage/database'
import { openDatabase } from '../src-main/storage/opening'
import type { Write } from '../src-main/storage/write'
import { inventor } from './roster'

const TWO_YEARS = { fights: 200, rolls: 7000, entries: 100, njks: 300 }
/** After its first evening, with enough rolls and NJKs to fill the screens that are timed. */
const FRESH = { fights: 2, rolls: 50, entries: 1, njks: 20 }
const PARTY_SIZE = 5
const STORY_LINES = 110
const FIRST_EVENING = Date.UTC(2005, 0, 1)
const WEEK_MS = 7 * 24 * 3600_000

function arenaOf(edition: Edition, characters: Character[]): FightContext {
  const rules = createRulebook(edition)
  const sheets = new Map(characters.map((character) => [character.id, deriveSheet(rules, character)]))
  return { rules, sheetOf: (id) => sheets.get(id) }
}

/** The party against copies of one foe. */
const lineUp = (context: FightContext, party: Character[], foe: Character, copies: number): Encounter =>
  party.reduce(
    (fight, member) => enlist(context, fight, member, 0),
    enlist(context, newEncounter(randomUUID(), 'Csata', ['A', 'B']), foe, 1, copies),
  )

function playedOut(context: FightContext, prepared: Encounter): Encounter {
  const roll = seededRoller(1)
  let fight = prepared
  while (fight.story.length < STORY_LINES) {
    const { rows, unrolled, sidesStanding } = viewOf(context, fight)
    if (sidesStanding.length < 2) break
    const row = rows.find(({ id }) => id === fight.turn)
    const struck = row?.target && strike(context, fight, { attacker: row.id, defender: row.target }, { roll })
    if (struck && !struck.asks) fight = struck.encounter
    else if (fight.phase === 'initiative') fight = beginTurns(context, rollInitiative(context, fight, roll, unrolled))
    else fight = nextRound(context, fight, roll)
  }
  return endFight(context, fight)
}

const rollOf = (who: Character, face: number): RollRecord => ({
  who: [who.name],
  about: { kind: 'check', skill: { name: 'Észlelés' }, attributes: ['erzekenyseg'], called: [] },
  dice: [
    {
      role: 'roll',
      faces: 10,
      terms: [
        { source: 'skill', name: 'Észlelés', amount: 5 },
        { source: 'attribute', id: 'erzekenyseg', amount: 2 },
      ],
      target: 12,
      needs: 5,
      face,
      typed: false,
    },
  ],
  outcome: face >= 5 ? 'success' : 'failure',
})

/** `age` is in spans of two years; 0 is a fresh campaign. It has one prepared encounter, the last. */
function fillCampaign(db: Database, edition: Edition, age: number, campaignId: string = randomUUID()): string {
  const size = (part: keyof typeof FRESH): number => (age === 0 ? FRESH[part] : age * TWO_YEARS[part])
  const invent = inventor(edition, 7)
  const party = Array.from({ length: PARTY_SIZE }, () => invent(12, { id: randomUUID() }))
  const foe = invent(6, { id: randomUUID(), kind: 'njk' })
  const context = arenaOf(edition, [...party, foe])
  const pastFight = playedOut(context, lineUp(context, party, foe, 12))
  const place = { campaignId, deleted: false }
  const act = (
    name: string,
    work: (write: Write) => unknown,
    screen?: 'table' | 'journal' | `fight/${string}`,
  ): unknown => perform(db, { campaignId, name, screen }, work)
  const putFight = (write: Write, fight: Encounter): void =>
    write('encounter', idInCampaign(campaignId, fight.id), { ...fight, ...place })

  db.transaction(() => {
    act('Kampány', (write) => {
      putNewCampaign(write, edition, 'Mérés', campaignId)
      for (const character of [...party, foe]) putCharacter(write, campaignId, character)
    })
    for (let made = 1; made < size('njks'); made += 1)
      act('NJK', (write) => putCharacter(write, campaignId, invent(3 + (made % 6), { id: randomUUID(), kind: 'njk' })))
    const rollsInFight = size('rolls') / size('fights')
    for (let number = 0; number < size('fights'); number += 1) {
      const id = randomUUID()
      const at = FIRST_EVENING + Math.floor(number / 2) * WEEK_MS
      for (let count = 0; count < rollsInFight; count += 1) {
        const roll = rollOf(party[count % PARTY_SIZE] ?? foe, 1 + ((number + count) % 10))
        const entry = { ...roll, at: new Date(at + (number * rollsInFight + count) * 1000).toISOString(), ...place }
        act('Dobás', (write) => write('roll', randomUUID(), entry), count % 2 === 0 ? 'table' : `fight/${id}`)
      }
      act(
        'Harc',
        (write) => {
          putFight(write, { ...pastFight, id, name: `Csata ${number + 1}` })
          for (const member of party) {
            const held = requireDocument(db, 'character', member.id)
            write('character', held.id, { ...held, money: { ...held.money, copper: number } }, held)
          }
        },
        `fight/${id}`,
      )
    }
    for (let number = 0; number < size('entries'); number += 1) {
      const date = new Date(FIRST_EVENING + number * WEEK_MS).toISOString().slice(0, 10)
      const entry = { id: randomUUID(), date, title: `${number + 1}. este`, text: 'Átkeltek a gázlón. '.repeat(100) }
      act(
        'Krónika',
        (write) => write('diaryEntry', idInCampaign(campaignId, entry.id), { ...entry, ...place }),
        'journal',
      )
    }
    act('Harc', (write) => putFight(write, lineUp(context, party, foe, 12)))
  })()
  return campaignId
}

export function seedCampaignFolder(edition: Edition, dataDir: string, age: number): void {
  mkdirSync(dataDir, { recursive: true })
  const db = openDatabase(databaseFile(dataDir))
  fillCampaign(db, edition, age)
  db.close()
  takeBackup(dataDir, 'automatic')
  writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ language: 'en' }))
}
