// House rules in words: what differs from the book.
import { keysOf } from '@shared/core/keys'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook } from '@shared/game/rulebook'
import { BOOK_OPTIONS, type Options } from '@shared/k100/options'
import { t } from '../locales/index'
import { factsFrom, type Fact, type Facts } from '../ui/facts'

export function optionLabel(value: Options[keyof Options]): string {
  return typeof value === 'boolean' ? t(value ? 'app.yes' : 'app.no') : t(`rules.${value}`)
}

export function houseRuleFacts(house: HouseRules): Facts {
  const rules = createRulebook(house)
  const entry = (kind: string, { name, ...rest }: { name: string }): Fact => ({
    label: name,
    value: kind,
    exactly: JSON.stringify(
      Object.entries(rest)
        .filter(([, value]) => value !== undefined)
        .sort(),
    ),
  })
  return factsFrom([
    ...keysOf(BOOK_OPTIONS).map((option) => ({
      label: t(`rules.${option}`),
      value: optionLabel(house.options[option]),
    })),
    ...house.skills.map((skill) => entry(t('game.skill'), skill)),
    ...house.fortelyok.map((fortely) => entry(t('game.fortely'), fortely)),
    ...house.weapons.map((weapon) => entry(`${t('shot.weapon')} (${t(`game.${weapon.kind}`)})`, weapon)),
    ...house.links.map(({ skill, fortely, kind, bonusPerFok }) => ({
      label: `${rules.skills.get(skill)?.name ?? skill} / ${rules.fortelyok.get(fortely)?.name ?? fortely}`,
      value: kind === 'none' ? t('rules.removed') : t(`game.${kind}`),
      exactly: bonusPerFok,
    })),
  ])
}
