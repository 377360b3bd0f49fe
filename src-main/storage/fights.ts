// What an action owes the running fights, whichever client or screen it comes from.
import type { Documents } from '@shared/api/actions'
import { idInCampaign } from '@shared/api/keys'
import { isDeepEqual } from '@shared/core/patches'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { isFightingIn, newcomersOf, refuseSecondFight } from '@shared/game/fight/state/running'
import type { StoredEncounter } from '@shared/game/fight/schema'
import { afterWoundsChanged } from '@shared/game/fight/state/sheets'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { campaignEdition, readHouseRules } from './campaigns'
import type { Database } from './database'
import { runningEncounterIds } from './encounters'
import { readOrFailure } from './documents'
import type { Write, SharedKind } from './write'

/** A damaged record does not stop an edit of another. */
const readIfWhole = <Each extends SharedKind>(db: Database, kind: Each, id: string): Documents[Each] | undefined =>
  readOrFailure(db, { kind, id }).value as Documents[Each] | undefined

const runningFights = (db: Database, campaignId: string): Documents['encounter'][] =>
  runningEncounterIds(db, campaignId).flatMap((id) => readIfWhole(db, 'encounter', id) ?? [])

function arenaOf(db: Database, campaignId: string, { fighters }: StoredEncounter): FightContext {
  const rules = createRulebook(campaignEdition(db, campaignId), readHouseRules(db, campaignId))
  const sheets = new Map(
    [...new Set(fighters.map(({ character }) => character))].map((id) => {
      const character = readIfWhole(db, 'character', id)
      return [
        id,
        character?.campaignId === campaignId && !character.deleted ? deriveSheet(rules, character) : undefined,
      ]
    }),
  )
  return { rules, sheetOf: (id) => sheets.get(id) }
}

/** Refuses an edit, an undo or a redo that would put a character into a second running fight. */
export function refuseSecondFights({ db, changesOf }: Write): void {
  for (const { before, after } of changesOf('encounter')) {
    const last = before?.deleted ? undefined : before
    if (!after.deleted && newcomersOf(last, after).length > 0)
      refuseSecondFight(last, after, runningFights(db, after.campaignId))
  }
}

/** A wound that is marked or healed outside a character's running fight gets its line in that fight's story. */
export function tellFightsOfWounds(write: Write): void {
  const { db, changesOf } = write
  const written = new Set(changesOf('encounter').map(({ after }) => idInCampaign(after.campaignId, after.id)))
  for (const { before, after } of changesOf('character')) {
    if (!before || isDeepEqual(before.wounds, after.wounds)) continue
    const { id, campaignId } = after
    for (const key of runningEncounterIds(db, campaignId)) {
      const fight = written.has(key) ? undefined : readIfWhole(db, 'encounter', key)
      if (!fight || !isFightingIn(fight, id)) continue
      const told = afterWoundsChanged(arenaOf(db, campaignId, fight), fight, id, before.wounds)
      write('encounter', key, { ...fight, ...told }, fight)
    }
  }
}
