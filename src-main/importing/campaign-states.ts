// A campaign file as the states that an exchange keeps of it.
import { idInCampaign } from '@shared/api/keys'
import type { StoredEncounter } from '@shared/game/fight/schema'
import type { CampaignRecord } from '@shared/game/file/campaign-file'
import type { CampaignState } from '@shared/game/file/campaign-update'
import type { HouseRules } from '@shared/game/house-rules'
import { withCastOf } from '@shared/game/scenes/cast'
import type { LogEntry } from '@shared/game/table/schema'
import type { ExchangedState } from '../storage/exchanges'

export interface ExchangedCampaign extends CampaignState {
  /** The ids of its characters. */
  members: string[]
  /** The `rollKey` of each roll that is struck out. */
  struck?: string[]
}

/** Not its uid, which earlier releases counted up alike on every computer, and older files lack. */
export const rollKey = ({ at, who, dice }: Pick<LogEntry, 'at' | 'who' | 'dice'>): string =>
  JSON.stringify([at, who, dice.map(({ face }) => face)])

export function campaignStateIn({ name, table: whole }: CampaignRecord, rules: HouseRules): CampaignState {
  const { journal, encounters, openRoll, ...table } = whole
  return { name, rules, table }
}

/** All but its characters. `id` is the one that it has here. */
export function campaignStates(
  id: string,
  record: CampaignRecord,
  rules: HouseRules,
  members: string[],
): ExchangedState[] {
  const { journal, encounters = [] } = record.table
  const struck = record.log.filter((entry) => entry.struck).map(rollKey)
  const own: ExchangedCampaign = { ...campaignStateIn(record, rules), members, struck }
  return [
    { documentId: id, state: own },
    ...[...journal, ...encounters, ...(record.scenes ?? [])].map((state) => ({
      documentId: idInCampaign(id, state.id),
      state,
    })),
  ]
}

/** Its fighters follow the characters that have other ids here. */
export const withFightersOf = <Own extends StoredEncounter>(encounter: Own, ids: Map<string, string>): Own => ({
  ...encounter,
  fighters: encounter.fighters.map((each) => ({ ...each, character: ids.get(each.character) ?? each.character })),
})

export function withCharacterIds(record: CampaignRecord, ids: Map<string, string>): CampaignRecord {
  const encounters = record.table.encounters?.map((encounter) => withFightersOf(encounter, ids))
  const scenes = record.scenes?.map((scene) => withCastOf(scene, ids))
  return { ...record, scenes, table: { ...record.table, encounters } }
}
