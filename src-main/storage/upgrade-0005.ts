// Migration 0005's second half: encounters and diary entries move to their own rows, entries get their uids,
// and the statuses of a running fight move onto its characters.
// It works on the stored JSON as it is, so that what today's schemas would refuse is kept too.
import { createHash, randomUUID } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { idInCampaign } from '@shared/api/keys'
import { patched, patchesBetween } from '@shared/core/patches'
import { isObject } from '@shared/core/json'
import type { Character } from '@shared/game/character/schema'
import type { Effect } from '@shared/game/effects/schema'
import { asStored, encounterSchema, type StoredEncounter } from '@shared/game/fight/schema'
import { moveStatuses } from '@shared/game/fight/state/released-statuses'
import { createRulebook } from '@shared/game/rulebook'
import type { CampaignTable } from '@shared/game/table/schema'
import { withEncounterUids, withUids, type NewUid } from '@shared/game/uids'
import { campaignEdition } from './campaigns'
import { placementOf, readStoredCharacter, writeCharacter } from './character-rows'
import type { Database } from './database'
import { writeDiaryEntry } from './diary'
import { writeEncounter } from './encounters'
import { runsOf, storeStates } from './exchanges'
import { sql } from './sql'

const TELLING_KEYS = ['id', 'name', 'note', 'kind', 'character', 'round', 'who', 'whom']

/** From what the entry is, so that it has one uid in every state of its history, and on every computer that upgrades. */
function derivedUids(): NewUid {
  const seen = new Map<string, number>()
  return (entry) => {
    const content = JSON.stringify(entry, TELLING_KEYS)
    seen.set(content, (seen.get(content) ?? 0) + 1)
    return createHash('sha256')
      .update(`${content}/${seen.get(content)}`)
      .digest('hex')
      .slice(0, 16)
  }
}

const upgradedCharacter = (state: unknown, effects: Effect[] = []): unknown =>
  isObject(state) ? withUids({ ...(state as Character), effects }, derivedUids()) : state
const upgradedEncounter = (encounter: StoredEncounter): StoredEncounter =>
  withEncounterUids(asStored(encounterSchema.parse(encounter)), derivedUids())

const unpacked = (blob: Buffer): ReturnType<typeof JSON.parse> => JSON.parse(inflateRawSync(blob).toString())
const packed = (value: unknown): Buffer => deflateRawSync(JSON.stringify(value))

/** A damaged record must not keep the rest from opening, so it stays as it was. A failure of the disk stops the upgrade. */
export function unlessDamaged(db: Database, upgrade: () => void): void {
  try {
    db.transaction(upgrade)()
  } catch (error) {
    if (String(Reflect.get(Object(error), 'code')).startsWith('SQLITE')) throw error
  }
}

/** The statuses that have moved onto each character. */
type MovedEffects = Map<string, Effect[]>

function splitTable(db: Database, campaignId: string, json: string, moved: MovedEffects): void {
  const { encounters = [], journal = [], ...table } = JSON.parse(json) as Partial<CampaignTable>
  const place = { campaignId, deleted: false }
  /** A file that was edited by hand may have brought one id twice. */
  function withOwnIds<Entry extends { id: string }>(entries: Entry[]): Entry[] {
    const taken = new Set<string>()
    return entries.map((entry) => {
      const id = taken.has(entry.id) ? randomUUID() : entry.id
      taken.add(id)
      return { ...entry, id }
    })
  }
  function characterOf(id: string): Character | undefined {
    let character: Character | undefined
    unlessDamaged(db, () => (character = { ...readStoredCharacter(db, id), effects: moved.get(id) ?? [] }))
    return character
  }
  for (const released of withOwnIds(encounters)) {
    const id = idInCampaign(campaignId, released.id)
    // As it is first, so that it is kept even if it cannot be upgraded.
    writeEncounter(db, id, { ...released, ...place })
    unlessDamaged(db, () => {
      const { encounter, characters } = moveStatuses(
        createRulebook(campaignEdition(db, campaignId)),
        upgradedEncounter(released),
        characterOf,
      )
      writeEncounter(db, id, { ...encounter, ...place })
      for (const character of characters) moved.set(character.id, character.effects)
    })
  }
  for (const entry of withOwnIds(journal))
    writeDiaryEntry(db, idInCampaign(campaignId, entry.id), { ...entry, ...place })
  sql(db, 'UPDATE campaigns SET table_state = ? WHERE id = ?').run(JSON.stringify(table), campaignId)
}

/** An exchange had one state, of its own id. A campaign's encounters and diary entries become states beside it. */
function upgradeExchange(db: Database, id: number): void {
  const row = sql<{ document_id: string; state: Buffer }>(db, 'SELECT * FROM exchanged_states WHERE id = ?').get(id)
  if (!row) return
  const state = unpacked(row.state)
  const { encounters = [], journal = [], ...table } = (state.table ?? {}) as Partial<CampaignTable>
  const upgraded = state.table ? { ...state, table } : upgradedCharacter(state)
  sql(db, 'UPDATE exchanged_states SET state = ? WHERE id = ?').run(packed(upgraded), id)
  const parts = [...encounters.map(upgradedEncounter), ...journal].map((part) => ({
    documentId: idInCampaign(row.document_id, part.id),
    state: part,
  }))
  const runs = runsOf([id, ...storeStates(db, parts)])
  sql(db, 'UPDATE exchanges SET states = ? WHERE id = ?').run(JSON.stringify(runs), id)
}

/** Every state gets the `effects`, so that undoing an earlier action does not take them away. */
function upgradeHistory(db: Database, id: string, effects?: Effect[]): void {
  const OF_CHARACTER = "document_id = ? AND kind = 'character'"
  const rows = sql<{ action_id: number; patches: Buffer }>(
    db,
    `SELECT action_id, patches FROM changes WHERE ${OF_CHARACTER} ORDER BY action_id`,
  ).all(id)
  let state: unknown
  let before: unknown
  for (const row of rows) {
    state = patched(state, unpacked(row.patches))
    const after = upgradedCharacter(state, effects)
    sql(db, `UPDATE changes SET patches = ? WHERE ${OF_CHARACTER} AND action_id = ?`).run(
      packed(patchesBetween(before, after)),
      id,
      row.action_id,
    )
    before = after
  }
}

function upgradeRows(db: Database, id: string, effects: Effect[] = []): void {
  const [held, place] = [readStoredCharacter(db, id), placementOf(db, id)]
  if (place) writeCharacter(db, withUids({ ...held, effects }, derivedUids()), place, held)
}

export function splitIntoDocuments(db: Database): void {
  const idsIn = (table: string): unknown[] => db.prepare(`SELECT id FROM ${table} ORDER BY rowid`).pluck().all()
  const valueOf = (table: string, column: string, id: unknown): unknown =>
    sql(db, `SELECT ${column} FROM ${table} WHERE id = ?`).get(id)?.[column]

  const moved: MovedEffects = new Map()
  // Any failure here stops the upgrade: what stayed in the table would be written over by its next edit.
  for (const id of idsIn('campaigns WHERE json_valid(table_state)'))
    splitTable(db, String(id), String(valueOf('campaigns', 'table_state', id)), moved)
  for (const id of idsIn('characters').map(String)) {
    unlessDamaged(db, () => upgradeHistory(db, id, moved.get(id)))
    unlessDamaged(db, () => upgradeRows(db, id, moved.get(id)))
  }
  for (const id of idsIn('exchanges')) unlessDamaged(db, () => upgradeExchange(db, Number(id)))
}
