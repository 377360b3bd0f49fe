// The core rules in a few sentences each, as they hold in every edition. An edition's core-rules.ts adds its own part.
import { entriesOf } from '../core/keys'
import type { RuleId } from '../game/book'
import type { Rulebook } from '../game/rulebook'
import type { Described } from './article'
import rules from './data/core-rules.json'
import type { FactsOf } from './facts'
import { figuresOf } from './figures'
import { described, type Exactly, type Meaning } from './glossary'
import { kmScreenOf } from './km-screen/screen'
import { cellText } from './km-screen/table'

/** A `{name}` in a description is one of the numbers of figures.ts. */
const RULES: Exactly<RuleId, typeof rules, Meaning> = rules

export function coreRuleEntries({ edition }: Rulebook): Described[] {
  const figures = figuresOf(edition)
  return entriesOf(edition.book.rules).map(([id, passage]) => described(id, RULES[id], passage, figures))
}

/** The rows of the rule's table on the KM's screen. */
export const coreRuleFacts: FactsOf<Described> = ({ id }, { edition }, language) =>
  kmScreenOf(edition)
    .flatMap(({ tables }) => tables)
    .filter(({ factsOf }) => factsOf?.some((rule) => rule === id))
    .flatMap(({ head = [], rows }) =>
      rows.map(({ name, cells }) => ({
        label: cellText(name, language),
        value: cells
          .map((cell, index) =>
            [head[index], cell].flatMap((part) => (part ? cellText(part, language) : [])).join(': '),
          )
          .join(' · '),
      })),
    )
