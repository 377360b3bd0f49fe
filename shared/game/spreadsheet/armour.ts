import { total } from '../../core/breakdown'
import { below, numberIn, type Cell, type Tab } from '../../core/grid'
import { keysOf, requireRow } from '../../core/keys'
import { foldName } from '../../core/names'
import { METAL_NAMES, PIECES } from '../catalog/armoury'
import type { Armour } from '../character/schema'
import type { ImportNote } from '../file/notes'
import { SCALES } from '../scales'
import type { Workbook } from './workbook'

/** Each id is how the spreadsheet's name starts: "Pikkely fémpáncél". Another text stays unread. */
export function takeChoice<Id extends string>(tab: Tab, label: string, table: Record<Id, unknown>): Id | undefined {
  const cell = tab.after(tab.find(label), 2)
  const id = keysOf(table).find((id) => foldName(cell?.text ?? '').startsWith(id))
  if (id) tab.markRead(cell)
  return id
}

/** A fraction, or text such as "60 %". */
function coverIn(cell: Cell | undefined): number {
  const number = cell?.value ?? Number(/\d+/.exec(cell?.text ?? '')?.[0] ?? 0)
  return Math.round(Math.min(100, Math.max(0, number <= 1 ? 100 * number : number)))
}

/** The spreadsheet has only the sum, so the pieces are taken in the book's order. Unfilled, it is a mellvért. */
function piecesOf(cover: number): Armour['pieces'] {
  const [mellvert = 'mellvert', ...others] = keysOf(PIECES)
  const beyond = cover - PIECES[mellvert].cover
  const count = (percent: number): number => Math.max(1, Math.round(percent / PIECES.sisak.cover))
  if (cover > 0 && beyond < 0) return others.slice(0, count(cover))
  return [mellvert, ...others.slice(0, beyond > 0 ? count(beyond) : 0)]
}

function structureIn({ combat, layout }: Workbook, notes: ImportNote[]): string | undefined {
  const { structures } = layout.edition.armoury
  const { retiredStructures = {} } = layout
  const id = takeChoice(combat, 'Struktúra', { ...structures, ...retiredStructures })
  const successor = id && retiredStructures[id]
  if (!successor) return id
  const name = combat.peek(combat.after(combat.find('Struktúra'), 2))
  notes.push({ code: 'replaced', params: { name, successor: requireRow(structures, successor).name } })
  return successor
}

function workmanshipIn({ combat, layout }: Workbook, structure: string, notes: ImportNote[]): string | undefined {
  if (layout.workmanships) return layout.workmanships[takeChoice(combat, 'Kidolgozottság', layout.workmanships) ?? '']
  const { structures, workmanships } = layout.edition.armoury
  const cell = combat.after(combat.find('Kidolgozottság'), 2)
  const perPiece = numberIn(cell && { ...cell, text: cell.text.replace(',', '.') })
  if (perPiece === undefined) return undefined
  combat.markRead(cell)
  const { stiffness } = requireRow(structures, structure)
  const distance = (id: string): number => Math.abs(requireRow(workmanships, id).mgt[stiffness] - perPiece)
  const [nearest] = keysOf(workmanships).sort((first, second) => distance(first) - distance(second))
  if (nearest && distance(nearest) > 0)
    notes.push({ code: 'armour-workmanship', params: { mgt: perPiece, name: requireRow(workmanships, nearest).name } })
  return nearest
}

export function readArmour(workbook: Workbook, worn: boolean | undefined, notes: ImportNote[]): Armour | undefined {
  const { combat } = workbook
  const coverCell = combat.after(combat.find('Lefedettség'), 1)
  combat.markRead(coverCell)
  const structure = structureIn(workbook, notes)
  if (!structure) return undefined
  const cover = coverIn(coverCell)
  const pieces = piecesOf(cover)
  if (cover !== 100 && cover !== PIECES.mellvert.cover)
    notes.push({
      code: 'armour-pieces',
      params: {
        cover,
        result: total(pieces.map((id) => PIECES[id].cover)),
        pieces: pieces.map((id) => PIECES[id].name).join(', '),
      },
    })

  const quality = combat.after(combat.find('Anyagminőség'), 2)
  return {
    name: combat.takeRemark(below(combat.need('Vértek, páncélok'))) ?? '',
    structure,
    metal: takeChoice(combat, 'Fémalapanyag', METAL_NAMES) ?? 'acel',
    quality: quality ? combat.takeWhole(quality, SCALES.armourQuality, 'Anyagminőség') : 0,
    workmanship: workmanshipIn(workbook, structure, notes) ?? 'atlagos',
    pieces,
    worn: worn ?? (numberIn(combat.after(combat.find('Páncél viselve'), 2)) ?? 0) !== 0,
  }
}
