// A character as rows. Callers hold the transaction.
import type { Placement, PlacedCharacter } from '@shared/api/actions'
import { recordFromKeys } from '@shared/core/keys'
import { Refusal } from '@shared/core/refusal'
import { schemaFor } from '@shared/edition-schemas'
import type { Character } from '@shared/game/character/schema'
import { parseStrictly } from '@shared/game/file/parse'
import { refuseOtherEdition } from './campaigns'
import type { Database } from './database'
import { readLedger, writeLedger } from './ledgers'
import { readPicture, storePicture } from './pictures'
import { readChildren, sql, writeChildren, type ChildTable } from './sql'

const child = (name: string, columns: ChildTable['columns']): ChildTable => ({ name, owner: 'character_id', columns })

const SKILLS = child('character_skills', { id: 'skill_id', name: 'name', subject: 'subject', level: 'level' })
const FORTELYOK = child('character_fortelyok', { id: 'fortely_id', name: 'name', subject: 'subject', fok: 'fok' })
const WEAPONS = child('character_weapons', {
  id: 'weapon_id',
  name: 'name',
  kind: 'kind',
  mesterfegyver: 'mesterfegyver',
  quality: 'quality',
})

type WholeRow = {
  edition: string
  name: string
  tags: string
  archived: number
  portrait_hash: string | null
  details: string
}

/** The parts that have tables of their own. */
const LISTS = ['skills', 'fortelyok', 'weapons', 'milestones'] as const

/** Checks it, and returns it as it is stored. A list that is the very one of `held` is checked and stored already. */
export function writeCharacter(db: Database, given: Character, place: Placement, held?: Character): PlacedCharacter {
  const kept = LISTS.filter((list) => held && held[list] === given[list])
  const checked = parseStrictly(schemaFor(given), { ...given, ...recordFromKeys(kept, () => []) })
  const character = { ...checked, ...Object.fromEntries(kept.map((list) => [list, given[list]])) }
  const { skills, fortelyok, weapons, milestones, ...rest } = character
  refuseOtherEdition(db, place.campaignId, character)
  writeOwnRow(db, rest, place)
  if (!kept.includes('skills')) writeChildren(db, SKILLS, rest.id, skills)
  if (!kept.includes('fortelyok')) writeChildren(db, FORTELYOK, rest.id, fortelyok)
  if (!kept.includes('weapons')) writeChildren(db, WEAPONS, rest.id, weapons)
  if (!kept.includes('milestones')) writeLedger(db, rest.id, milestones)
  return { ...character, ...place }
}

function writeOwnRow(
  db: Database,
  character: Omit<Character, (typeof LISTS)[number]>,
  { campaignId, deleted }: Placement,
): void {
  const { id, edition, name, kind, race, level, party, tags, archived, portrait, ...details } = character
  sql(
    db,
    `INSERT INTO characters
       (id, campaign_id, deleted, edition, name, kind, race, level, party, tags, archived, portrait_hash, details)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET campaign_id = excluded.campaign_id, deleted = excluded.deleted,
       name = excluded.name, kind = excluded.kind, race = excluded.race,
       level = excluded.level, party = excluded.party, tags = excluded.tags, archived = excluded.archived,
       portrait_hash = excluded.portrait_hash, details = excluded.details`,
  ).run(
    id,
    campaignId,
    Number(deleted),
    edition,
    name,
    kind,
    race,
    level,
    party,
    JSON.stringify(tags),
    Number(archived),
    portrait === undefined ? null : storePicture(db, portrait),
    JSON.stringify(details),
  )
}

export function readStoredCharacter(db: Database, id: string): Character {
  const row = sql<WholeRow>(db, 'SELECT * FROM characters WHERE id = ?').get(id)
  if (!row) throw new Refusal('not-found')
  const schema = schemaFor(row)
  try {
    const character = parseStrictly(schema, {
      ...JSON.parse(row.details),
      ...row,
      tags: JSON.parse(row.tags),
      archived: row.archived === 1,
      portrait: readPicture(db, row.portrait_hash),
      skills: readChildren(db, SKILLS, id),
      fortelyok: readChildren(db, FORTELYOK, id),
      weapons: readChildren(db, WEAPONS, id),
    })
    return { ...character, milestones: readLedger(db, id, schema.shape.milestones) }
  } catch (error) {
    throw error instanceof SyntaxError || error instanceof Refusal
      ? new Refusal('damaged-character', { name: row.name })
      : error
  }
}

/** Those not deleted, in the order in which they came. */
export const undeletedIds = (db: Database, campaignId: string): string[] =>
  sql<{ id: string }>(db, 'SELECT id FROM characters WHERE campaign_id = ? AND NOT deleted ORDER BY rowid')
    .all(campaignId)
    .map(({ id }) => id)

export function placementOf(db: Database, id: string): Placement | undefined {
  const row = sql<{ campaign_id: string; deleted: number }>(
    db,
    'SELECT campaign_id, deleted FROM characters WHERE id = ?',
  ).get(id)
  return row && { campaignId: row.campaign_id, deleted: row.deleted === 1 }
}

export const findCampaignOf = (db: Database, id: string): string | undefined => placementOf(db, id)?.campaignId
