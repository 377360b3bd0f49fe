// How a campaign's own values and its diary are merged when it comes back.
import { UNKNOWN } from '../../core/merge'
import type { DiaryEntry } from '../evening/diary'
import type { HouseRules } from '../house-rules'
import type { TableState } from '../table/schema'
import { erasesUnknownKey, mergeOf, type Merge } from './merge-lines'

/** A campaign less its characters, encounters, scenes, diary and log. */
export interface CampaignState {
  name: string
  rules: HouseRules
  table: TableState
}

interface States<State> {
  ours: State
  carried: State
  theirs: State
  bases: State[]
  mayHaveNoBase: boolean
}

const basesOf = ({ bases, mayHaveNoBase }: States<unknown>): unknown[] => (mayHaveNoBase ? [...bases, UNKNOWN] : bases)

export const campaignMerge = (states: States<CampaignState>): Merge<CampaignState> =>
  mergeOf({
    ...states,
    bases: basesOf(states),
    lineOf(divergence) {
      const { path } = divergence
      if (erasesUnknownKey(divergence)) return 'ignored'
      if (path[0] === 'table' && path[1] === 'scene') return 'silent'
      return path.includes('extra') ? path : path.slice(0, path[1] === 'initiative' ? 2 : 3)
    },
  })

/** An earlier release's file does not say whether an entry is shown. */
export const diaryEntryMerge = (
  id: string,
  states: States<DiaryEntry | undefined>,
  hasExchange: boolean,
): Merge<DiaryEntry | undefined> =>
  mergeOf({
    ...states,
    bases: basesOf(states),
    lineOf(divergence) {
      const [field] = divergence.path
      if (erasesUnknownKey(divergence) || (field === 'shown' && !hasExchange)) return 'ignored'
      return ['diaryEntry', id, ...divergence.path.slice(0, 1)]
    },
  })
