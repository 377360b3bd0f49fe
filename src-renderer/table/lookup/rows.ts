// The rows of Who has it?
import { fullName, matching, type Findable } from '@shared/core/names'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import { LANGUAGE } from '@shared/game/character/kp'
import { holdingsOf, type Holding } from '@shared/game/table/holdings'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import { useParty } from '../party'
import { keyOf } from '../skill-options'
import { isPinned } from './pins'

export interface HoldingRow extends Findable {
  key: string
  list: Holding['list']
  entry: CatalogChoice
  /** The level or the fok, by character. */
  values: Map<string, number>
}

/** What those at the table have, and after that every other skill, so that any can be pinned. */
export function holdingRows(): HoldingRow[] {
  const { rulebook } = useRules()
  const party = useParty()
  const unheld = [...party.state.pinned, ...rulebook.skills.all].map((entry) => ({
    list: 'skills' as const,
    entry,
    holders: [],
  }))
  const rows = new Map<string, HoldingRow>()
  for (const { list, entry, holders } of [...holdingsOf(rulebook, party.members), ...unheld]) {
    const key = `${list}/${keyOf(entry)}`
    const aliases = rulebook[list].get(entry.id)?.aliases ?? []
    const keywords = [...aliases, entry.id === LANGUAGE ? t('table.language') : ''].join(' ')
    const values = new Map(holders.map(({ character, value }) => [character.id, value]))
    if (!rows.has(key)) rows.set(key, { key, list, entry, label: fullName(entry), keywords, values })
  }
  return [...rows.values()]
}

export const isPinnedRow = ({ list, entry }: HoldingRow): boolean => list === 'skills' && isPinned(entry)

/** Without a query: the skills that are had or pinned, then the fortélyok. */
export function rowsFound(rows: HoldingRow[], query: string): HoldingRow[] {
  if (query.trim()) return matching(rows, query)
  const shown = rows.filter((row) => row.values.size > 0 || isPinnedRow(row))
  return [...shown.filter(({ list }) => list === 'skills'), ...shown.filter(({ list }) => list !== 'skills')]
}
