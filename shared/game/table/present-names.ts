// What is stored keeps the name that a skill or fortély had then; a house rule may have been renamed since.
import type { CatalogChoice } from '../character/knowledge'
import type { Rulebook } from '../rulebook'
import type { CheckSetup, Side, TableState } from './schema'

export function withPresentName<Choice extends CatalogChoice>(
  rules: Rulebook,
  list: 'skills' | 'fortelyok',
  choice: Choice,
): Choice {
  const name = rules[list].get(choice.id)?.name ?? choice.name
  return name === choice.name ? choice : { ...choice, name }
}

const renamedSide = <Own extends Side>(rules: Rulebook, side: Own): Own => ({
  ...side,
  ...(side.skill && { skill: withPresentName(rules, 'skills', side.skill) }),
  ...(side.substitute && { substitute: withPresentName(rules, 'skills', side.substitute) }),
  called: side.called.map((call) => withPresentName(rules, 'fortelyok', call)),
})

export const renamedSetup = (rules: Rulebook, setup: CheckSetup): CheckSetup => ({
  ...renamedSide(rules, setup),
  ...(setup.opposing && { opposing: renamedSide(rules, setup.opposing) }),
})

export const renamedTable = (rules: Rulebook, table: TableState): TableState => ({
  ...table,
  pinned: table.pinned.map((pin) => withPresentName(rules, 'skills', pin)),
  situations: table.situations.map((saved) => ({ ...saved, setup: renamedSetup(rules, saved.setup) })),
  ...(table.openRoll && { openRoll: { ...table.openRoll, setup: renamedSetup(rules, table.openRoll.setup) } }),
})
