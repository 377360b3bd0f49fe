// House rules in words: what differs from the book.
import type { Edition } from '@shared/game/edition'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook } from '@shared/game/rulebook'
import { say, t } from '../locales/index'
import { factsFrom, type Fact, type Facts } from '../ui/facts'

export function houseRuleFacts(edition: Edition, house: HouseRules): Facts {
  const rules = createRulebook(edition, house)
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
    ...Object.entries(edition.options).map(([key, { name, choices }]) => ({
      label: say(name),
      value: say((choices.find(({ value }) => value === house.options[key]) ?? choices[0]).label),
    })),
    ...house.skills.map((skill) => entry(t('game.skill'), skill)),
    ...house.fortelyok.map((fortely) => entry(t('game.fortely'), fortely)),
    ...house.weapons.map((weapon) => entry(`${t('shot.weapon')} (${t(`game.${weapon.kind}`)})`, weapon)),
    ...(house.archetypes ?? []).map((archetype) => entry(t('generator.archetype'), archetype)),
    ...(house.poisons ?? []).map((poison) => entry(t('poison.poison'), poison)),
    ...house.links.map(({ skill, fortely, kind, bonusPerFok }) => ({
      label: `${rules.skills.get(skill)?.name ?? skill} / ${rules.fortelyok.get(fortely)?.name ?? fortely}`,
      value: kind === 'none' ? t('rules.removed') : t(`game.${kind}`),
      exactly: bonusPerFok,
    })),
  ])
}
