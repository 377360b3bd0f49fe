// Tells the official spreadsheets from each other, from their older versions and from any other.
import { Tab, numberIn, type Grid } from '../../core/grid'
import { foldName } from '../../core/names'
import { Refusal } from '../../core/refusal'
import { createRulebook, type Rulebook } from '../rulebook'
import type { SpreadsheetLayout } from './layout'
import { ARKANUM_HEADING } from './mystic'

export interface Workbook {
  layout: SpreadsheetLayout
  rules: Rulebook
  basics: Tab
  special: Tab
  combat: Tab
  mystic: Tab
  /** Later versions gather what a fight needs on a tab of its own. */
  play?: Tab
  /** The spreadsheet's own data of every weapon. */
  weaponList?: Tab
  /** Unknown when the changelog tab was deleted. */
  version?: string
  /** Tabs that the player added. */
  added: Tab[]
}

const LOOKUP_TABS = /^(fegyverek|kepzettseglista|fortelylista|szabalyok|changelog|data|licenc)$/

export const isBefore = (version: string, other: string): boolean =>
  version.localeCompare(other, 'en', { numeric: true }) < 0

const gridNamed = (grids: Grid[], folded: string): Grid | undefined =>
  grids.find(({ name }) => foldName(name) === folded)

function versionOf(grids: Grid[]): string | undefined {
  const firstCells = gridNamed(grids, 'changelog')?.cells.slice(0, 3)
  return firstCells?.flatMap(({ text }) => /\d{1,2}(?:\.\d{1,2}){1,2}/.exec(text) ?? [])[0]
}

/** A version number can lag, so the edition is the one whose VÉ constant is the nearest. The oldest comes first. */
function layoutOf(layouts: SpreadsheetLayout[], tabs: Tab[], version: string | undefined): SpreadsheetLayout {
  const [oldest] = layouts
  if (!oldest || !tabs.some((tab) => tab.find(/^tapasztalatiszint/) && tab.find('Ügyesség')))
    throw new Refusal('foreign-spreadsheet')
  const hasBegun = ({ versions }: SpreadsheetLayout): boolean => !version || !isBefore(version, versions.first)
  if (version && !hasBegun(oldest)) throw new Refusal('old-spreadsheet', { version, ...oldest.versions })

  const [constant] = tabs.flatMap((tab) => numberIn(tab.crossing('VÉ alap', 'Konstans')) ?? [])
  if (constant === undefined) return (version && layouts.findLast(hasBegun)) || oldest
  const distance = ({ edition }: SpreadsheetLayout): number => Math.abs(edition.tables.constants.ve - constant)
  const [layout = oldest] = layouts.toSorted((first, second) => distance(first) - distance(second))
  if (version && !hasBegun(layout))
    throw new Refusal('trial-spreadsheet', { edition: layout.edition.id, version, ...layout.versions })
  return layout
}

export function openWorkbook(layouts: SpreadsheetLayout[], grids: Grid[]): Workbook {
  const tabs = grids.filter(({ name }) => !LOOKUP_TABS.test(foldName(name))).map((grid) => new Tab(grid))
  const version = versionOf(grids)
  const layout = layoutOf(layouts, tabs, version)

  // A renamed tab is still known by a label that only it has.
  const tabOf = (name: string, label: string): Tab => {
    const tab = tabs.find((tab) => foldName(tab.name) === foldName(name)) ?? tabs.find((tab) => tab.find(label))
    if (tab) return tab
    throw version
      ? new Refusal('missing-tab', { tab: name })
      : new Refusal('old-spreadsheet', { version: '?', ...layout.versions })
  }
  const { playTabLabel } = layout
  const own = {
    basics: tabOf('Alapértékek', 'Harcmodor képzettségek'),
    special: tabOf('Speciális', 'Szabad Fortély neve'),
    combat: tabOf('Harcértékek', 'Kézifegyverek értékei'),
    mystic: tabOf('Misztikus', ARKANUM_HEADING),
    play: tabs.find((tab) => playTabLabel && tab.find(playTabLabel)),
  }
  const weapons = gridNamed(grids, 'fegyverek')
  return {
    ...own,
    layout,
    rules: createRulebook(layout.edition),
    weaponList: weapons && new Tab(weapons),
    version,
    added: tabs.filter((tab) => !Object.values(own).includes(tab)),
  }
}

export const withLayoutRenames = ({ layout }: Workbook, name: string): string =>
  (layout.renames ?? []).reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), name)
