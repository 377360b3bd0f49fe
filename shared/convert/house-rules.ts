// A campaign's house rules.
import type { Named } from '../core/names'
import { houseRulesSchema, type HouseLink, type HouseRules } from '../game/house-rules'
import { bookOptions, type Options } from '../game/options'
import type { Rulebook } from '../game/rulebook'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { convertPoison } from './amounts'
import { convertArchetype } from './archetypes'
import { convertOwnValues } from './arms'
import { conversionChange, type ConversionChange } from './changes'
import { counterpart, renaming } from './counterparts'

function convertOptions(options: Options, changes: ConversionChange[]): Options {
  const kept = bookOptions(K20)
  for (const [key, { name, choices }] of Object.entries(K100.options)) {
    const value = options[key] ?? choices[0].value
    if (key in kept) kept[key] = value
    else if (value !== choices[0].value) changes.push({ ...conversionChange('option-dropped'), label: name })
  }
  return kept
}

function convertLink({ skills, fortelyok }: Rulebook, link: HouseLink, changes: ConversionChange[]): HouseLink[] {
  const skill = skills.get(link.skill) ?? { id: link.skill, name: link.skill }
  const fortely = fortelyok.get(link.fortely) ?? { id: link.fortely, name: link.fortely }
  const [newSkill, newFortely] = [counterpart('skills', skill), counterpart('fortelyok', fortely)]
  if (!newSkill || !newFortely) {
    changes.push(conversionChange('link-dropped', { skill: skill.name, fortely: fortely.name }))
    return []
  }
  changes.push(...renaming('skills', skill, newSkill), ...renaming('fortelyok', fortely, newFortely))
  return [{ ...link, skill: newSkill.id, fortely: newFortely.id }]
}

/** `rules` is k100 under `house`. */
export function convertHouseRules(rules: Rulebook, house: HouseRules, changes: ConversionChange[]): HouseRules {
  /** An entry that k20's book now has gives way to it, as it does on the characters. */
  function staysCustom(list: Parameters<typeof counterpart>[0], entry: Named): boolean {
    const adopted = renaming(list, entry, counterpart(list, entry) ?? entry)
    changes.push(...adopted)
    return adopted.length === 0
  }
  return houseRulesSchema(K20).parse({
    ...house,
    options: convertOptions(house.options, changes),
    skills: house.skills.filter((entry) => staysCustom('skills', entry)),
    fortelyok: house.fortelyok.filter((entry) => staysCustom('fortelyok', entry)),
    weapons: house.weapons
      .filter((entry) => staysCustom(entry.kind, entry))
      .map((entry) => convertOwnValues(entry, changes)),
    links: house.links.flatMap((link) => convertLink(rules, link, changes)),
    poisons: house.poisons?.map((poison) => convertPoison(poison, changes)),
    archetypes: house.archetypes?.map((archetype) => convertArchetype(rules, archetype, changes)),
  })
}
