// The common synthetic workbook, with what the 9.x spreadsheets changed in it.
import type { Grid } from '../../../core/grid'
import {
  block,
  grid,
  result,
  workbook,
  type Content,
  type Filling,
  type Row,
} from '../../../game/spreadsheet/testing/workbook'

export interface Filling9 extends Filling {
  mystery?: [name: string, level: number]
  /** Makes the tab Harc. */
  play?: { worn?: number; shield?: number; acrobatics?: number; veLoss?: number; marks?: string[]; penalty?: number }
  /** More rows at the end of Harcértékek. */
  results?: Row[]
}

function withRows({ name, cells }: Grid, from: number, rows: Row[]): Grid {
  const added = grid(name, rows).cells.map((cell) => ({ ...cell, row: cell.row + from }))
  return {
    name,
    cells: [...cells, ...added].sort((first, second) => first.row - second.row || first.column - second.column),
  }
}

function playTab({
  worn = 1,
  shield = 1,
  acrobatics = 1,
  veLoss = 0,
  marks = [],
  penalty = 0,
}: NonNullable<Filling9['play']>): Grid {
  return grid('Harc', [
    { B: 'Vért viselve', D: worn },
    { B: 'Pajzs viselve', D: shield },
    { B: 'Harci akrobatika aktív', D: acrobatics },
    { G: 'VÉ csökkenés', I: veLoss },
    { C: 'ÉP' },
    { C: 'S1', D: 'S2' },
    ...marks.map((C) => ({ C })),
    { C: 'TÉ levonás' },
    { D: 'Aktív TÉ levonás', F: result(penalty) },
  ])
}

const mysticTab = (fill: Filling): Grid =>
  grid(
    'Misztikus',
    [
      ...block('AEF', 'Misztikus Tradíció képzettség 🅿️', 'Szint', fill.traditions),
      ...block('AEF', 'Szféra  / Arkánum képzettségek 🅿️', 'Szint', fill.arkanumok),
      { A: 'Mágikus összhangok leírása' },
    ],
    [
      ...block('HLM', 'Metódus fortélyok', 'Fok', fill.methods),
      ...block('HLM', 'Misztikus fortélyok', 'Fok', fill.mystic),
    ],
  )

export function workbook9({ version = '9.3.2', race, mystery, play, results = [], ...fill }: Filling9 = {}): Grid[] {
  const raceRow: Record<string, Content> = {
    A: 'Választott Faj:',
    C: race,
    G: mystery && result(mystery[0]),
    J: mystery?.[1],
  }
  const tabs = workbook({ veConstant: 30, ...fill, version }).map((tab) => {
    if (tab.name === 'Alapértékek') return withRows(tab, 4, [raceRow])
    if (tab.name === 'Harcértékek') return withRows(tab, 100, results)
    return tab.name === 'Misztikus' && version >= '9.2.3' ? mysticTab(fill) : tab
  })
  return play ? [playTab(play), ...tabs] : tabs
}
