// The checks that are made about a poison.
import { brewingCheck, noticingCheck } from '@shared/game/poison/brewing'
import type { DoseSize } from '@shared/game/poison/dose'
import type { Poison } from '@shared/game/poison/schema'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { useCheck } from '../table/check'
import { complexityLabel, levelLabel } from './labels'

export function setUpBrewing(poison: Poison): Promise<unknown> {
  const hint = `${poison.name}: ${complexityLabel(poison)}, ${levelLabel(poison)}`
  useCheck().start(brewingCheck(useRules().rulebook, poison), hint)
  return router.push('/table/check')
}

export function setUpNoticing(poison: Poison, size: DoseSize): Promise<unknown> {
  useCheck().start(noticingCheck(poison, size), t('poison.noticeHint', { name: poison.name }))
  return router.push('/table/check')
}
