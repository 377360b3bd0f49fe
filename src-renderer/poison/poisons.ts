// The poisons that the open campaign has.
import { bookPoisons } from '@shared/game/poison/examples'
import type { Poison } from '@shared/game/poison/schema'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import type { Option } from '../ui/options'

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

export const poisonOptions = (): Option<string>[] =>
  allPoisons().map((each) => ({
    value: each.id,
    label: each.name,
    group: t(isOwn(each) ? 'poison.own' : 'poison.ofBook'),
  }))
