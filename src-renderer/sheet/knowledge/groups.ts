// The groups that a picker is browsed by; a weapon's is its harcmodor.
import type { PurchaseOffer } from '@shared/game/character/offers'
import type { Rulebook } from '@shared/game/rulebook'
import { t } from '../../locales/index'
import { optionsOf, type Option } from '../../ui/options'

export const groupOf = ({ skill, fortely, weapon }: PurchaseOffer): string | undefined =>
  (skill ?? fortely)?.group ?? weapon?.harcmodor

export function groupOptions(rules: Rulebook, list: 'skills' | 'fortelyok' | 'weapons'): Option<string>[] {
  const distinct = <Group>(groups: Group[]): Group[] => [...new Set(groups)]
  const groups =
    list === 'weapons'
      ? optionsOf(
          distinct([...rules.melee.all, ...rules.ranged.all].map(({ harcmodor }) => harcmodor)),
          (id) => rules.skills.get(id)?.name ?? id,
        )
      : optionsOf(distinct(rules[list].all.map(({ group }) => group)), (group) => t(`game.${group}`))
  return [{ value: '', label: t('generator.allGroups') }, ...groups]
}
