import { byName } from '../../core/names'
import type { Phrase } from '../../core/phrase'
import type { Params } from '../../core/text'
import type { Edition } from '../../game/edition'
import { MANOVER_GROUPS, type Manover } from '../../game/fight/catalog/entry'
import { NOTHING, filled, linkedRow, row, rule, type RuleTable } from './table'

const GROUP_NAMES: Record<Manover['group'], Phrase> = {
  general: ['Általános', 'General'],
  grappling: ['Belharcos', 'Grappling'],
  riding: ['Lovas', 'Mounted'],
}

const phases = (figures: Params): RuleTable => ({
  title: ['Fázisok', 'Phases'],
  article: rule('manover'),
  lead: [
    'A célszám az ellenfél Manőver Alapja + a Nehézség. A csillagos a helyzettől is függ.',
    "The target is the opponent's Manőver Alap + the Nehézség. A starred one also depends on the case.",
  ],
  rows: [
    row('M: Megakasztás', ['az ellenfél támad', 'the opponent attacks']),
    row('V: Végrehajtás', `TÉ ${figures.manoverTe}`),
    row('E: Ellenpróba', `Manőver Alap + ${figures.skillDie}`),
    row(
      'Manőver Pont',
      filled(['{perPoint}, legfeljebb {mostPoints} pont', '{perPoint}, {mostPoints} points at most'], figures),
    ),
  ],
})

/** `O` is a Megakasztás too, but by the one who tries the Manőver. */
function phasesOf({ phases }: Manover): Phrase {
  const letters = phases.join('\u00a0')
  return [letters.replace('O', 'saját\u00a0M'), letters.replace('O', 'own\u00a0M')]
}

function difficultyOf({ phases, difficulty, harder, variants, question }: Manover): string {
  if (!phases.includes('E')) return NOTHING
  return `${(harder ?? variants ?? question) ? '* ' : ''}${difficulty}`
}

export const manoverTables = ({ fights }: Edition, figures: Params): RuleTable[] => [
  ...MANOVER_GROUPS.map((group): RuleTable => ({
    title: GROUP_NAMES[group],
    head: [['Fázisok', 'Phases'], 'Nehézség'],
    rows: fights.manovers.all
      .filter((manover) => manover.group === group)
      .toSorted(byName)
      .map((manover) =>
        linkedRow({ kind: 'manover', id: manover.id }, manover.name, phasesOf(manover), difficultyOf(manover)),
      ),
  })).filter(({ rows }) => rows.length > 0),
  phases(figures),
]
