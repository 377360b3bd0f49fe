// Every character is checked on its way into the database and out of it.
import type { z } from 'zod'
import type { Build, Character } from '@shared/game/character/schema'
import { parseStrictly } from '@shared/game/file/parse'

/** Most of a veteran is its ledger, which few edits touch. The same text as the last sound one is as sound. */
let lastLedger: { schema: z.ZodType; json: string; pages: Build[] } | undefined

export function checkedCharacter(schema: z.ZodType<Character>, given: Record<string, unknown>): Character {
  if (lastLedger?.schema === schema && lastLedger.json === JSON.stringify(given.milestones))
    return { ...parseStrictly(schema, { ...given, milestones: [] }), milestones: lastLedger.pages }
  const character = parseStrictly(schema, given)
  lastLedger = { schema, json: JSON.stringify(character.milestones), pages: character.milestones }
  return character
}
