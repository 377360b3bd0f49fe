// What has come in is a base too: the other side goes on from it.
import type { Contents } from '../files/read'
import { isPartlyTaken } from '@shared/game/file/merge-lines'
import type { Database } from '../storage/database'
import { Exchanges, recordExchange, storeStates, type ExchangedState } from '../storage/exchanges'
import { campaignStates, withCharacterIds } from './campaign-states'
import type { PlannedCharacter } from './candidates'
import { isForPlayers } from './departures'
import type { PlannedBatch } from './plan'

function isLeftOut({ fate, match }: PlannedCharacter): boolean {
  if (!match) return fate === 'skip'
  return fate === 'update' ? isPartlyTaken(match.merge, match.picks) : match.merge.lines.length > 0
}

/** An encounter is kept with the uids and numbers that its fighters have here. */
function statesOfCampaign(id: string, { campaign }: PlannedBatch, ids: Map<string, string>): ExchangedState[] {
  if (!campaign) return []
  const { record, rules, members } = campaign.theirs
  const matched = new Map(
    campaign.compared?.parts.flatMap(({ kind, id, merge }) =>
      kind === 'encounter' ? [[id, merge.theirs] as const] : [],
    ),
  )
  const encounters = record.table.encounters?.map((encounter) => matched.get(encounter.id) ?? encounter)
  const renamed = withCharacterIds({ ...record, table: { ...record.table, encounters } }, ids)
  const here = members.map((member) => ids.get(member) ?? member)
  return campaignStates(id, renamed, rules, here)
}

/** One exchange for each file. `taken` gives the id here of each character that was not skipped. */
export function noteArrivals(
  db: Database,
  campaignId: string,
  batch: PlannedBatch,
  taken: Map<PlannedCharacter, string>,
  actionId: number | undefined,
): void {
  const known = new Exchanges(db)
  function note(file: Contents): void {
    const read = new Set(file.characters.map(({ character }) => character))
    const own = batch.characters.filter(({ character }) => read.has(character))
    const newIds = new Map<string, string>()
    const characters = own.flatMap((each): ExchangedState[] => {
      const [documentId, { character, fate, match }] = [taken.get(each), each]
      if (documentId === undefined) return []
      if (!match) newIds.set(character.id, documentId)
      const state = fate === 'update' && match ? match.merge.theirs : character
      return [{ documentId, foreignId: each.hadId ? character.id : undefined, state: { ...state, id: documentId } }]
    })
    const states = [...characters, ...statesOfCampaign(campaignId, batch, newIds)]
    if (states.length === 0) return
    const { compared, picks = {} } = batch.campaign ?? {}
    const parts = compared?.parts.filter(({ merge }) => isPartlyTaken(merge, picks)) ?? []
    const { basedOn = [], withoutSecrets = [] } = file.exchange ?? {}
    const forerunners = basedOn.filter((id) => !known.has(id))
    const exchange = {
      uuid: file.exchange?.exchange,
      source: file.source ?? 'own',
      isForPlayers: isForPlayers(file),
      isArrival: true,
      actionId,
      partlyTaken: [...own.filter(isLeftOut).map(({ character }) => character.id), ...parts.map(({ id }) => id)],
      forerunners,
      withoutSecrets: forerunners.filter((id) => isForPlayers(file) || withoutSecrets.includes(id)),
    }
    recordExchange(db, exchange, storeStates(db, states))
  }
  batch.files.forEach(note)
}
