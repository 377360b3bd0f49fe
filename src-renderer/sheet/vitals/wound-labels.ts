import type { CheckPenalty } from '@shared/game/health/life'
import type { Sheet } from '@shared/game/sheet'
import { describeAdvantage } from '@shared/wording/terms'
import { t } from '../../locales/index'

/** What a wound column costs on checks, as labelled lines. */
export function checkPenaltyLines({ physical, other, advantage }: CheckPenalty): [label: string, value: string][] {
  if (advantage !== undefined) return [[t('sheet.allChecks'), advantage ? describeAdvantage(advantage) : '-']]
  return [
    [t('sheet.physicalChecks'), String(physical)],
    [t('sheet.otherChecks'), String(other)],
  ]
}

export function stateLabel({ life: { state, condition } }: Sheet): string {
  return condition === 'hurt' ? `S${state}` : t(`game.${condition}`)
}
