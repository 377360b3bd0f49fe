// How a campaign that comes back is merged, besides its characters and its log.
import type { HouseRules } from '../house-rules'
import type { CampaignTable } from '../table/schema'
import type { Update } from './merge-lines'

export interface CampaignState {
  name: string
  rules: HouseRules
  table: CampaignTable
  /** The ids of those who are not deleted. */
  members: string[]
}

export const lineOfCampaign: Update<CampaignState>['lineOf'] = ({ path, theirs }) => {
  if (path.includes('extra')) return theirs === undefined ? 'ignored' : 'silent'
  // A newcomer is offered as a character.
  if (path[0] === 'members') return theirs === undefined ? path : 'ignored'
  return path.slice(0, path[0] === 'rules' || ['pinned', 'situations', 'journal'].includes(path[1] ?? '') ? 3 : 2)
}
