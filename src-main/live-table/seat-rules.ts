// How a seat is given, and how long it lasts.
import { randomUUID } from 'node:crypto'
import type { SeatRequest } from '@shared/api/live-table'
import { Refusal } from '@shared/core/refusal'
import { newCharacter } from '@shared/game/character/new-character'
import { isInParty } from '@shared/game/players-view'
import type { Connection } from '../service/service'
import { campaignEdition } from '../storage/campaigns'
import type { Database } from '../storage/database'
import { listCampaigns, listRoster } from '../storage/listing'
import type { Seat } from './seats'

/** A seat ends when its character stops being a JK of its campaign. One that was new and is accepted is new no more. */
export function stillValidSeats(db: Database, seats: Seat[]): Seat[] {
  const campaigns = listCampaigns(db).filter(({ deleted }) => !deleted)
  return seats.flatMap((seat) => {
    const [entry] = listRoster(db, seat.campaignId, [seat.characterId])
    if (!entry || entry.deleted || entry.kind !== 'jk' || !campaigns.some(({ id }) => id === seat.campaignId)) return []
    return isInParty(entry) ? [{ ...seat, isNew: false }] : seat.isNew ? [seat] : []
  })
}

/** It is stored at once, so that nothing built is lost, and archived, so that it is not yet in the party. */
export async function createForPlayer(
  db: Database,
  km: Connection,
  campaignId: string,
  { name }: SeatRequest,
  level = 1,
): Promise<string> {
  const id = randomUUID()
  const character = newCharacter(campaignEdition(db, campaignId), { id, name, kind: 'jk', level })
  const set = { ...character, archived: true, campaignId, deleted: false }
  const edits = [{ kind: 'character', id, isNew: true, set }]
  const outcome = await km.request('actions.perform', { campaignId, name, edits })
  if ('failure' in outcome) throw new Refusal(outcome.failure.code, outcome.failure.params)
  return id
}
