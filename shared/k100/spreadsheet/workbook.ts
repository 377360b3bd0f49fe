// Tells the official k100 spreadsheet from its older versions, from the k20 one and from any other.
import { foldName } from '../../core/names'
import { Refusal } from '../../core/refusal'
import { Tab, numberIn, type Grid } from '../../core/grid'

export interface Workbook {
  basics: Tab
  special: Tab
  combat: Tab
  mystic: Tab
  /** Unknown when the changelog tab was deleted. */
  version?: string
  /** Tabs that the player added. */
  added: Tab[]
}

const VERSIONS = { first: '8.8.1', last: '8.9.5' }
/** k100 starts VÉ from 120, k20 from a fraction of that. One near 120 was only typed over. */
const LOWEST_K100_VE = 100
const LOOKUP_TABS = /^(fegyverek|kepzettseglista|fortelylista|szabalyok|changelog|data|licenc)$/

export const isBefore = (version: string, other: string): boolean =>
  version.localeCompare(other, 'en', { numeric: true }) < 0

function versionOf(grids: Grid[]): string | undefined {
  const changelog = grids.find(({ name }) => foldName(name) === 'changelog')
  return changelog?.cells.slice(0, 3).flatMap(({ text }) => /\d{1,2}(?:\.\d{1,2}){1,2}/.exec(text) ?? [])[0]
}

function veConstantOf(tab: Tab): number | undefined {
  const row = tab.find('VÉ alap')?.row
  const column = tab.find('Konstans')?.column
  return row === undefined || column === undefined ? undefined : numberIn(tab.at({ row, column }))
}

export function openWorkbook(grids: Grid[]): Workbook {
  const tabs = grids.filter(({ name }) => !LOOKUP_TABS.test(foldName(name))).map((grid) => new Tab(grid))
  const version = versionOf(grids)
  if (!tabs.some((tab) => tab.find(/^tapasztalatiszint/) && tab.find('Ügyesség')))
    throw new Refusal('foreign-spreadsheet')
  if (version && isBefore(version, VERSIONS.first)) throw new Refusal('old-spreadsheet', { version, ...VERSIONS })
  const constant = tabs.map(veConstantOf).find((found) => found !== undefined)
  if (constant !== undefined && constant < LOWEST_K100_VE) throw new Refusal('k20-spreadsheet', { constant })

  // A renamed tab is still known by a label that only it has.
  const tabOf = (name: string, label: string): Tab => {
    const tab = tabs.find((tab) => foldName(tab.name) === foldName(name)) ?? tabs.find((tab) => tab.find(label))
    if (tab) return tab
    throw version
      ? new Refusal('missing-tab', { tab: name })
      : new Refusal('old-spreadsheet', { version: '?', ...VERSIONS })
  }
  const own = {
    basics: tabOf('Alapértékek', 'Primer világi képzettségek'),
    special: tabOf('Speciális', 'Szabad Fortély neve'),
    combat: tabOf('Harcértékek', 'Teljes harcértékek'),
    mystic: tabOf('Misztikus', 'Tradíció képzettségek'),
  }
  return { ...own, version, added: tabs.filter((tab) => !Object.values(own).includes(tab)) }
}
