// The KM's screen: the tables that are asked for in play, each read from the edition's own numbers and procedures.
import { memoize } from '../../core/memoize'
import { byName } from '../../core/names'
import type { Edition } from '../../game/edition'
import type { FightEntry } from '../../game/fight/catalog/entry'
import { figuresOf } from '../figures'
import { checkTables } from './checks'
import { manoverTables } from './manovers'
import { meleeTables } from './melee'
import { shotTables } from './shots'
import { linkedRow, type RuleRow, type ScreenSection } from './table'
import { woundTables } from './wounds'

/** Without those that the app sees for itself, which are nobody's choice. */
const entriesOfKind = (kind: 'tactic' | 'situation', entries: FightEntry[]): RuleRow[] =>
  entries
    .filter((entry) => entry.kind === kind && !entry.derived)
    .toSorted(byName)
    .map(({ id, name, description }) => linkedRow({ kind, id }, name, description))

/** The grades are named; what each of them does is in the article. */
const statusEntries = ({ statuses }: Edition): RuleRow[] =>
  statuses.all
    .filter(({ derived }) => !derived)
    .toSorted(byName)
    .map(({ id, name, description, gradeNames = [] }) => {
      const grades = gradeNames.map((grade, index) => `${index + 1}.\u00a0${grade}`).join(', ')
      return linkedRow({ kind: 'status', id }, name, description, ...(grades ? [`(${grades})`] : []))
    })

export const kmScreenOf = memoize((edition: Edition): ScreenSection[] => {
  const figures = figuresOf(edition)
  const { tactics, conditions } = edition.fights
  return [
    { title: ['Próbák', 'Checks'], tables: checkTables(edition, figures) },
    { title: ['Közelharc', 'Melee'], tables: meleeTables(edition, figures) },
    { title: ['Sebek', 'Harm'], tables: woundTables(edition, figures) },
    { title: ['Távharc', 'Shooting'], tables: shotTables(edition, figures) },
    { title: ['Manőverek', 'Manőverek'], tables: manoverTables(edition, figures) },
    { title: ['Taktikák', 'Tactics'], tables: [], entries: entriesOfKind('tactic', tactics.all) },
    {
      title: ['Harci helyzetek', 'Combat situations'],
      tables: [],
      entries: entriesOfKind('situation', conditions.all),
    },
    { title: ['Státuszok', 'Statuses'], tables: [], entries: statusEntries(edition) },
  ]
})
