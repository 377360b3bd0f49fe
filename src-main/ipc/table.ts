import { appendToLog, readLog, readTableState, writeTableState } from '../storage/table'
import type { HandlersOf } from './context'

export const tableHandlers: HandlersOf<'table'> = {
  'table.load': ({ db }, { campaignId }) => readTableState(db, campaignId),
  'table.save': ({ db }, { campaignId, state }) => writeTableState(db, campaignId, state),
  'table.log'({ db }, { campaignId, records }) {
    const at = new Date().toISOString()
    appendToLog(
      db,
      campaignId,
      records.map((record) => ({ ...record, at })),
    )
  },
  'table.readLog': ({ db }, { campaignId, limit }) => readLog(db, campaignId, limit),
}
