// Every character is checked on its way into the database and out of it.
import { schemaFor } from '@shared/editions'
import type { Build, Character } from '@shared/game/character/schema'
import { parseStrictly } from '@shared/game/file/parse'

/** Most of a veteran is its ledger, which few edits touch. The same text as the last sound one is as sound. */
let lastLedger: { edition: string; json: string; pages: Build[] } | undefined

export function checkedCharacter<Given extends { edition: string; milestones?: unknown }>(given: Given): Character {
  const schema = schemaFor(given)
  if (lastLedger?.edition === given.edition && lastLedger?.json === JSON.stringify(given.milestones))
    return { ...parseStrictly(schema, { ...given, milestones: [] }), milestones: lastLedger.pages }
  const character = parseStrictly(schema, given)
  lastLedger = { edition: character.edition, json: JSON.stringify(character.milestones), pages: character.milestones }
  return character
}
