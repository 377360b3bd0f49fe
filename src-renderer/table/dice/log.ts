import { shallowReactive } from 'vue'
import type { Documents, ActionResult, Edit } from '@shared/api/actions'
import { creationOf } from '@shared/api/edits'
import type { RollRecord } from '@shared/game/table/schema'
import { recordOfSeen } from '@shared/live-table/commands/seen-record'
import { describeRollAction } from '@shared/wording/commands'
import { describeRoll } from '@shared/wording/log'
import { defineCampaignStore } from '../../app/campaign-store'
import { useDocuments } from '../../app/documents'
import { newId } from '../../app/ids'
import { useRules } from '../../app/rules'
import { view } from '../../device/view'
import { language, t } from '../../locales/index'
import { useParty } from '../party'

export type RollDocument = Documents['roll'] & { id: string }

export const rollLabel = (roll: RollRecord): string => describeRoll(useRules().edition, roll, language.value)

/** The campaign's roll log. */
export const useLog = defineCampaignStore('log', (campaignId) => {
  const documents = useDocuments()
  const rerolledAs = shallowReactive(new Map<string, string>())

  function rollOf(id = ''): RollDocument | undefined {
    const seen = view.value.shared?.rolls[id]
    if (seen) return { ...recordOfSeen(seen), id, at: seen.at, campaignId, deleted: false }
    const roll = documents.held.roll.get(id)
    return roll?.campaignId === campaignId && !roll.deleted ? { ...roll, id } : undefined
  }

  /** What has become of a roll: the one that a Szilánk put in its place, if any. */
  function standingRollOf(id = ''): RollDocument | undefined {
    const [first, secondId] = [rollOf(id), rerolledAs.get(id)]
    // A phone is not shown a roll that is struck out.
    return ((!first || first.struck) && secondId && standingRollOf(secondId)) || first
  }

  const load = (ids: string[]): Promise<void> => documents.load(ids.map((id) => ({ kind: 'roll', id })))

  const creationFor = (record: RollRecord): Edit =>
    creationOf('roll', newId(), { ...record, at: new Date().toISOString(), campaignId, deleted: false })

  /** The roll and what follows from it are one action. Returns the entry's id. */
  function record(roll: RollRecord, ...consequences: Edit[]): string {
    const entry = creationFor(roll)
    void useParty().perform(describeRollAction(useRules().edition, roll, language.value), entry, ...consequences)
    return entry.id
  }

  function strike({ id, who, struck }: RollDocument): Promise<ActionResult> {
    const name = t(struck ? 'actions.unstrike' : 'actions.strike', { who: who.join(' + ') })
    return useParty().perform(name, { kind: 'roll', id, set: { struck: struck ? null : true } })
  }

  function showTarget(roll: RollDocument, isShown: boolean): Promise<ActionResult> {
    const name = t(isShown ? 'seen.targetOn' : 'seen.targetOff', { what: rollLabel(roll) })
    return useParty().perform(name, { kind: 'roll', id: roll.id, set: { targetShown: isShown || null } })
  }

  return { rerolledAs, rollOf, standingRollOf, load, creationFor, record, strike, showTarget }
})
