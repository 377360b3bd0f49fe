// The same invented characters on every run.
import { perform } from '../src-main/storage/actions'
import { putCharacter } from '../src-main/storage/characters'
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { idInCampaign } from '@shared/api/keys'
import { ATTRIBUTES } from '@shared/game/attributes'
import { levelledUp } from '@shared/game/character/ledger'
import { characterSchema, type Character } from '@shared/game/character/schema'
import type { Edition } from '../shared/game/edition'
import { joinEncounter as enlist, newEncounter } from '../shared/game/fight/turns/roster'
import type { Encounter } from '../shared/game/fight/schema'
import { createRulebook } from '../shared/game/rulebook'
import { deriveSheet } from '../shared/game/sheet'
import { databaseFile, takeBackup } from '../src-main/storage/backups'
import { putNewCampaign } from '../src-main/storage/campaigns'
import { openDatabase } from '../src-main/storage/opening'

const SYLLABLES = [
  'ár',
  'be',
  'csa',
  'dő',
  'el',
  'fű',
  'gor',
  'ha',
  'il',
  'kő',
  'lan',
  'mi',
  'nor',
  'ör',
  'ra',
  'sza',
  'tü',
  'vé',
  'zsi',
]
export const VETERAN_NAME = 'Aaron, a veterán'
export const BOOKLET_PARTY = { name: 'Füzet', size: 50 }

export function inventor(edition: Edition, seed: number): (level: number, rest?: Partial<Character>) => Character {
  const { catalog } = edition
  let state = seed
  const below = (limit: number): number => (state = (state * 48271) % 0x7fffffff) % limit
  const some = <Item>(items: Item[], count: number): Item[] => {
    const left = [...items]
    return Array.from({ length: count }, () => left.splice(below(left.length), 1)).flat()
  }
  const word = (): string =>
    some(SYLLABLES, 3)
      .join('')
      .replace(/^./, (initial) => initial.toUpperCase())
  const weapons = (kind: 'melee' | 'ranged', count: number): object[] =>
    some<{ id: string; name: string }>(catalog[kind].all, count).map(({ id, name }) => ({
      id,
      name,
      kind,
      mesterfegyver: below(2),
    }))
  return (level, rest) =>
    characterSchema(edition).parse({
      id: `00000000-0000-4000-8000-${String(below(1e6)).padStart(6, '0')}${String(below(1e6)).padStart(6, '0')}`,
      name: `${word()} ${word()}`,
      race: some(catalog.races.all, 1)[0]?.id,
      level,
      attributes: Object.fromEntries(ATTRIBUTES.map((id) => [id, below(5) - 1])),
      hm: { te: 3 * level, ve: 3 * level },
      cm: 2 * level,
      skills: some(
        catalog.skills.all.filter(({ repeatable }) => !repeatable),
        8 + level,
      ).map(({ id, name }) => ({ id, name, level: 1 + below(Math.min(15, level)) })),
      fortelyok: some(
        catalog.fortelyok.all.filter(({ repeatable }) => !repeatable),
        4 + Math.round(1.5 * level),
      ).map(({ id, name, foks }) => ({ id, name, fok: 1 + below(foks.length) })),
      weapons: [...weapons('ranged', level > 8 ? 2 : 1), ...weapons('melee', 2 + Math.floor(level / 5))],
      armour: { structure: 'lanc', pieces: ['mellvert', 'sisak'] },
      description: word(),
      ...rest,
    })
}

/** Level 21, with a ledger page for each level from the third. It breaks many rules, so its list of problems is long. */
export function veteran(edition: Edition): Character {
  let character = inventor(edition, 21)(21, { name: VETERAN_NAME })
  character = { ...character, level: 3 }
  while (character.level < 21) character = levelledUp(character)
  return character
}

/** 25 copies against 25. */
function battleOf(edition: Edition, character: Character): Encounter {
  const rules = createRulebook(edition)
  const sheet = deriveSheet(rules, character)
  const context = { rules, sheetOf: () => sheet }
  return [0, 1].reduce(
    (battle, side) => enlist(context, battle, character, side, 25),
    newEncounter(randomUUID(), 'Csata', ['A', 'B']),
  )
}

export function seedDataFolder(edition: Edition, dataDir: string, size: number): void {
  mkdirSync(dataDir, { recursive: true })
  const invent = inventor(edition, 100)
  const db = openDatabase(databaseFile(dataDir))
  const campaignId = randomUUID()
  perform(db, { campaignId, name: 'Mérés' }, (write) => {
    putNewCampaign(write, edition, 'Mérés', campaignId)
    const hero = veteran(edition)
    putCharacter(write, campaignId, hero)
    const battle = battleOf(edition, hero)
    write('encounter', idInCampaign(campaignId, battle.id), { ...battle, campaignId, deleted: false })
    for (let index = 1; index < size; index += 1) {
      putCharacter(
        write,
        campaignId,
        invent(3 + (index % 6), { party: index <= BOOKLET_PARTY.size ? BOOKLET_PARTY.name : '' }),
      )
    }
  })
  db.close()
  takeBackup(dataDir, 'automatic')
  writeFileSync(join(dataDir, 'settings.json'), JSON.stringify({ language: 'en' }))
}
