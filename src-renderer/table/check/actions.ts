import type { CheckSetup } from '@shared/game/table/schema'
import { router } from '../../app/router'
import { useCheck } from '../check'

export function openSavedCheck({ name, setup }: { name: string; setup: CheckSetup }): Promise<unknown> {
  useCheck().start(setup, name)
  return router.push('/table/check')
}
