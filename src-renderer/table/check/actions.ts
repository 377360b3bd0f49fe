import { router } from '../../app/router'
import { useCheck, type SavedCheck } from '../check'

export function openSavedCheck(saved: SavedCheck): Promise<unknown> {
  useCheck().startSaved(saved)
  return router.push('/table/check')
}
