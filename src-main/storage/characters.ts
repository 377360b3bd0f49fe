// What an action of the main process does with characters and house rules.
import type { PlacedCharacter } from '@shared/api/actions'
import { isDeepEqual } from '@shared/core/patches'
import type { Character } from '@shared/game/character/schema'
import { withHouseEntries } from '@shared/game/file/house-entries'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook } from '@shared/game/rulebook'
import { campaignEdition, readHouseRules } from './campaigns'
import { readOrFailure } from './documents'
import { sql } from './sql'
import type { Write } from './write'

/** Adds it, or puts it in the place of the one with its id. */
export const putCharacter = (write: Write, campaignId: string, character: Character): void =>
  write('character', character.id, { ...character, campaignId, deleted: false })

const HOLDERS = `SELECT id FROM characters WHERE campaign_id = @campaignId AND (instr(details, @id) OR id IN (
  SELECT character_id FROM character_skills WHERE skill_id = @id UNION
  SELECT character_id FROM character_fortelyok WHERE fortely_id = @id UNION
  SELECT character_id FROM character_weapons WHERE weapon_id = @id))`

/** Characters keep a copy of each house entry that they hold, so that it outlives the rule. The copies follow it. */
export function putHouseRules(write: Write, campaignId: string, next: HouseRules): void {
  const { db } = write
  const entriesIn = ({ skills, fortelyok, weapons }: HouseRules): { id: string }[] => [
    ...skills,
    ...fortelyok,
    ...weapons,
  ]
  const last = readHouseRules(db, campaignId)
  write('rules', campaignId, next)
  const [before, after] = [entriesIn(last), entriesIn(next)]
  const changed = [...before, ...after].filter((entry) =>
    [before, after].some((side) => !side.some((other) => isDeepEqual(entry, other))),
  )
  const holders = changed.flatMap(({ id }) => sql<{ id: string }>(db, HOLDERS).all({ campaignId, id }))
  const books = [last, next].map((rules) => createRulebook(campaignEdition(db, campaignId), rules))
  for (const id of new Set(holders.map((holder) => holder.id))) {
    const { value } = readOrFailure(db, { kind: 'character', id })
    if (value) write('character', id, books.reduce(withHouseEntries, value as PlacedCharacter))
  }
}
