import { diceThrown } from '../../core/dice'
import type { Phrase } from '../../core/phrase'
import type { Params } from '../../core/text'
import { DIFFICULTIES } from '../../game/checks/rolls'
import type { Edition } from '../../game/edition'
import { SCALES } from '../../game/scales'
import { DIFFICULTY_NAMES } from '../../wording/difficulties'
import { describeAdvantage } from '../../wording/terms'
import { bandsOf, filled, linkedRow, modifier, row, rule, term, type RuleTable } from './table'

const targetNumbers = (figures: Params): RuleTable => ({
  title: ['Célszámok', 'Target numbers'],
  article: rule('skill-check'),
  factsOf: ['skill-check', 'attribute-check'],
  lead: filled(
    [
      'Képzettség + tulajdonság + {skillDie}, vagy tulajdonság + {attributeDie}',
      'Skill + attribute + {skillDie}, or attribute + {attributeDie}',
    ],
    figures,
  ),
  head: [
    ['Képzettség', 'Skill'],
    ['Tulajdonság', 'Attribute'],
  ],
  rows: DIFFICULTY_NAMES.map((name, index) =>
    row(name, DIFFICULTIES.skill[index] ?? '', DIFFICULTIES.attribute[index] ?? ''),
  ),
})

const specialChecks = ({ checks, hints }: Edition, figures: Params): RuleTable => ({
  title: ['Különleges próbák', 'Special checks'],
  rows: [
    linkedRow(
      rule('untrained'),
      ['Képzetlenül, ha nem fizikai', 'Untrained, unless physical'],
      filled(['célszám {untrained}', 'target {untrained}'], figures),
    ),
    linkedRow(term('vallalas'), 'Vállalás', filled(['legfeljebb {vallalas}', 'up to {vallalas}'], figures)),
    linkedRow(rule('substitute'), hints.substitute, ['a szint harmada', 'a third of the level']),
    linkedRow(
      rule('complex-check'),
      ['Összetett, további dobás', 'Complex, further rolls'],
      filled(['célszám -{skillStep}', 'target -{skillStep}'], figures),
    ),
    linkedRow(
      rule('group-check'),
      ['Csoportos fizikai', 'Group, physical'],
      ['a leggyengébb dob', 'the weakest rolls'],
    ),
    linkedRow(rule('group-check'), ['Csoportos szellemi', 'Group, mental'], ['a legjobb dob', 'the best rolls']),
    linkedRow(rule('opposed-check'), ['Ellenpróba', 'Opposed'], ['a nagyobb nyer', 'the higher wins']),
    ...(checks.outstandingMargin
      ? [
          linkedRow(
            rule('outstanding'),
            ['Kiemelt siker, kudarc', 'Outstanding result'],
            filled(['{outstanding} különbségtől', 'by {outstanding} or more'], figures),
          ),
        ]
      : []),
  ],
})

const extensions = ({
  checks: {
    extension: { missing, perFok },
  },
}: Edition): RuleTable => ({
  title: ['Kiterjesztés', 'Extensions'],
  article: term('extension'),
  rows: [
    row(['Normál hiányzik', 'Normál is missing'], modifier(missing.amount, missing.advantage)),
    row(['Erős hiányzik', 'Erős is missing'], ['nincs dobás', 'no roll']),
    row(['Az első fölött fokonként', 'Each fok above the first'], modifier(perFok.amount, perFok.advantage)),
  ],
})

const BEST_OF: Phrase = ['{dice} kockából a legjobb', 'the best of {dice} dice']
const WORST_OF: Phrase = ['{dice} kockából a legrosszabb', 'the worst of {dice} dice']

const advantage = (): RuleTable => ({
  title: 'Előny, Hátrány',
  article: term('advantage'),
  rows: bandsOf(SCALES.advantage.min, SCALES.advantage.max, diceThrown)
    .filter(({ from: steps }) => steps !== 0)
    .toReversed()
    .map(({ from: steps, value: dice }) =>
      row(describeAdvantage(steps), filled(steps > 0 ? BEST_OF : WORST_OF, { dice })),
    ),
})

export const checkTables = (edition: Edition, figures: Params): RuleTable[] => [
  targetNumbers(figures),
  specialChecks(edition, figures),
  extensions(edition),
  ...(edition.checks.hasAdvantage ? [advantage()] : []),
]
