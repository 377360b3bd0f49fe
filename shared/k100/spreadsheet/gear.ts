// Armour, shield, equipment and wounds.
import { below, isPlaceholder, numberIn, type Cell, type Tab } from '../../core/grid'
import { keysOf } from '../../core/keys'
import { foldName } from '../../core/names'
import { ITEM_SIZES } from '../../game/catalog/vocabulary'
import type { Armour, Character } from '../../game/character/schema'
import type { ImportNote } from '../../game/file/notes'
import { SCALES } from '../../game/scales'
import { METALS, PIECES, SHIELDS, STRUCTURES, WORKMANSHIPS } from '../catalog/armour'

/** Each id is how the spreadsheet's name starts: "Pikkely fémpáncél". Another text stays unread. */
function takeChoice<Id extends string>(tab: Tab, label: string, table: Record<Id, unknown>): Id | undefined {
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

function armourOf(combat: Tab, notes: ImportNote[]): Armour | undefined {
  const coverCell = combat.after(combat.find('Lefedettség'), 1)
  combat.markRead(coverCell)
  const structure = takeChoice(combat, 'Struktúra', STRUCTURES)
  if (!structure) return undefined
  const cover = coverIn(coverCell)
  const pieces = piecesOf(cover)
  if (cover !== 100 && cover !== PIECES.mellvert.cover)
    notes.push({ code: 'armour-pieces', params: { cover, pieces: pieces.map((id) => PIECES[id].name).join(', ') } })

  // The spreadsheet gives workmanship as the MGT of one piece.
  const workmanshipCell = combat.after(combat.find('Kidolgozottság'), 2)
  const perPiece = numberIn(workmanshipCell && { ...workmanshipCell, text: workmanshipCell.text.replace(',', '.') })
  const distance = (id: Armour['workmanship']): number =>
    Math.abs(WORKMANSHIPS[id].mgt[STRUCTURES[structure].build] - (perPiece ?? 0))
  const [nearest = 'atlagos'] =
    perPiece === undefined ? [] : keysOf(WORKMANSHIPS).sort((a, b) => distance(a) - distance(b))
  if (perPiece !== undefined) combat.markRead(workmanshipCell)
  if (perPiece !== undefined && distance(nearest) > 0)
    notes.push({ code: 'armour-workmanship', params: { mgt: perPiece, name: WORKMANSHIPS[nearest].name } })

  const quality = combat.after(combat.find('Anyagminőség'), 2)
  return {
    name: combat.takeRemark(below(combat.need('Vértek, páncélok'))) ?? '',
    structure,
    metal: takeChoice(combat, 'Fémalapanyag', METALS) ?? 'acel',
    quality: quality ? combat.takeWhole(quality, SCALES.armourQuality, 'Anyagminőség') : 0,
    workmanship: nearest,
    pieces,
    worn: (numberIn(combat.after(combat.find('Páncél viselve'), 2)) ?? 0) !== 0,
  }
}

/** From 8.9.3 the large items stand apart, each with its points of load. */
function equipmentOf(combat: Tab): Character['equipment'] {
  const heading = combat.need('Felszerelés')
  const large = combat.find('Nagy tárgyak', heading)
  const points = combat.after(large)?.column
  return combat.placesUnder(heading, combat.need('Felszerelés keret')).flatMap((place) => {
    const name = place.row === large?.row ? undefined : combat.takeRemark(place)
    if (!name) return []
    const isLarge = large && points !== undefined && place.row > large.row
    const load = isLarge ? (numberIn(combat.at({ row: place.row, column: points })) ?? 0) : 0
    return { name, size: ITEM_SIZES[Math.max(0, Math.ceil(load))] ?? 'large', count: 1 }
  })
}

/** Any mark is a box of ÉP, except the FP (once KT) of a brawl. */
function woundsOf(combat: Tab): Character['wounds'] {
  const end = combat.find('TÉ levonás')
  const marks = ['S1', 'S2', 'S3', 'S4']
    .flatMap((label) => combat.find(label, combat.find('ÉP')) ?? [])
    .flatMap((header) => (end ? combat.placesUnder(header, end) : []))
    .flatMap((place) => combat.at(place) ?? [])
    .filter(({ text, value, computed }) => !computed && value !== 0 && !isPlaceholder(text))
  for (const mark of marks) if (mark.text.trim().length <= 3) combat.markRead(mark)
  const fp = marks.filter(({ text }) => /^\s*(f|fp|kt)\s*\d*\s*$/i.test(text)).length
  return { ep: marks.length - fp, fp, veLoss: 0 }
}

export function gearOf(
  combat: Tab,
  notes: ImportNote[],
): Pick<Character, 'armour' | 'shield' | 'equipment' | 'wounds'> {
  const size = takeChoice(combat, 'Válassz pajzsot', SHIELDS)
  return {
    armour: armourOf(combat, notes),
    shield: size && { size, place: 'hand' },
    equipment: equipmentOf(combat),
    wounds: woundsOf(combat),
  }
}
