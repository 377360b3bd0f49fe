// The poisons that the open campaign has, and the checks that are made about one.
import { brewingCheck, noticingCheck } from '@shared/game/poison/brewing'
import type { DoseSize } from '@shared/game/poison/dose'
import { bookPoisons } from '@shared/game/poison/examples'
import type { Poison } from '@shared/game/poison/schema'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { useCheck } from '../table/check'
import { complexityLabel, levelLabel } from './labels'

const ownPoisons = (): Poison[] => useRules().houseRules.poisons ?? []
export const allPoisons = (): Poison[] => [...ownPoisons(), ...bookPoisons(useRules().edition)]
export const isOwn = ({ id }: Poison): boolean => ownPoisons().some((own) => own.id === id)

export function savePoison(poison: Poison): void {
  const own = ownPoisons()
  const next = isOwn(poison) ? own.map((each) => (each.id === poison.id ? poison : each)) : [...own, poison]
  useRules().editHouseRules((draft) => (draft.poisons = next))
}

export const removePoison = ({ id }: Poison): void =>
  useRules().editHouseRules((draft) => (draft.poisons = ownPoisons().filter((own) => own.id !== id)))

export function setUpBrewing(poison: Poison): Promise<unknown> {
  const hint = `${poison.name}: ${complexityLabel(poison)}, ${levelLabel(poison)}`
  useCheck().start(brewingCheck(useRules().rulebook, poison), hint)
  return router.push('/table/check')
}

export function setUpNoticing(poison: Poison, size: DoseSize): Promise<unknown> {
  useCheck().start(noticingCheck(poison, size), t('poison.noticeHint', { name: poison.name }))
  return router.push('/table/check')
}
