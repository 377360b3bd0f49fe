// The spreadsheet's own partial results, which tell what its totals are made of.
import { total } from '../../core/breakdown'
import { numberIn, type Cell, type Label, type Tab } from '../../core/grid'
import type { Breakdown, TermSource } from '../../game/terms'

export const beside = (tab: Tab, label: Label, reach = 2): Cell | undefined => tab.after(tab.find(label), reach)

export const figure = (tab: Tab, label: Label, reach?: number): number => numberIn(beside(tab, label, reach)) ?? 0

/** The switch moved to the tab for play, and two formulas still look at its old place. */
export const missesWornArmour = (combat: Tab): boolean =>
  figure(combat, 'Akt MGT', 1) === 0 && figure(combat, 'Full MGT') > 0

/** What the terms of these sources, or of these fortélyok, add to one of the app's numbers. */
export const causeShare = (of: Breakdown | null | undefined, sources: TermSource[], fortelyok: string[] = []): number =>
  total(
    (of?.terms ?? []).map(({ source, id = '', amount, suppressed }) =>
      !suppressed && (sources.includes(source) || (source === 'fortely' && fortelyok.includes(id))) ? amount : 0,
    ),
  )
