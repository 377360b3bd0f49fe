import { byName, foldName, fullName } from '@shared/core/names'
import type { Skill } from '@shared/game/catalog/schema'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import type { Character } from '@shared/game/character/schema'
import { skillOf } from '@shared/game/rulebook'
import { withPresentName } from '@shared/game/table/present-names'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import type { PickerOption } from '../ui/options'
import { useParty } from './party'

export const choiceOf = ({ id, name, subject }: CatalogChoice): CatalogChoice => ({ id, name, subject })
export const keyOf = ({ id, subject = '' }: CatalogChoice): string => `${id}/${foldName(subject)}`

/** Each skill or fortély that somebody has, once for each subject. */
export function knownBy(members: Character[], list: 'skills' | 'fortelyok'): CatalogChoice[] {
  const rules = useRules().rulebook
  const entries = new Map(
    members.flatMap((member) =>
      member[list].map((entry): [string, CatalogChoice] => [
        keyOf(entry),
        withPresentName(rules, list, choiceOf(entry)),
      ]),
    ),
  )
  return [...entries.values()].sort((first, other) => byName({ name: fullName(first) }, { name: fullName(other) }))
}

/** The rulebook's skills, with the party's own subjects and custom ones. */
export function skillOptions(rollableOnly: boolean): PickerOption<Skill & CatalogChoice>[] {
  const rules = useRules().rulebook
  const party = useParty()
  if (party.members.length === 0) void party.loadMembers()
  const own = knownBy(party.members, 'skills').filter(({ id, subject }) => subject || !rules.skills.get(id))
  return [...rules.skills.all, ...own.map((choice) => ({ ...skillOf(rules, choice), subject: choice.subject }))]
    .filter(({ rollable }) => rollable || !rollableOnly)
    .sort(byName)
    .map((skill) => ({
      value: skill,
      label: fullName(skill),
      keywords: skill.aliases.join(' '),
      tag: t(`game.${skill.group}`),
    }))
}
