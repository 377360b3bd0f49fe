// Armour, shield, equipment and wounds.
import { isPlaceholder, numberIn, type Tab } from '../../core/grid'
import { SHIELDS } from '../catalog/armoury'
import { ITEM_SIZES } from '../catalog/vocabulary'
import type { Character } from '../character/schema'
import type { ImportNote } from '../file/notes'
import { readArmour, takeChoice } from './armour'
import type { Workbook } from './workbook'
/** In later versions the large items stand apart, each with its points of load. */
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
function woundsOf(combat: Tab, veLoss: number): Character['wounds'] {
  const end = combat.find('TÉ levonás')
  const marks = ['S1', 'S2', 'S3', 'S4']
    .flatMap((label) => combat.find(label, combat.find('ÉP')) ?? [])
    .flatMap((header) => (end ? combat.placesUnder(header, end) : []))
    .flatMap((place) => combat.at(place) ?? [])
    .filter(({ text, value, computed }) => !computed && value !== 0 && !isPlaceholder(text))
  for (const mark of marks) if (mark.text.trim().length <= 3) combat.markRead(mark)
  const fp = marks.filter(({ text }) => /^\d*\s*(f|fp|kt)\s*\d*$/i.test(text.trim())).length
  return { ep: marks.length - fp, fp, veLoss }
}

export function readGear(
  workbook: Workbook,
  notes: ImportNote[],
): Pick<Character, 'armour' | 'shield' | 'equipment' | 'wounds' | 'withoutAcrobatics'> {
  const { combat, play = combat, layout } = workbook
  const { wearsArmour, holdsShield = true, usesAcrobatics = true, veLoss = 0 } = layout.playState?.(workbook) ?? {}
  const size = takeChoice(combat, 'Válassz pajzsot', SHIELDS)
  return {
    armour: readArmour(workbook, wearsArmour, notes),
    shield: size && { size, place: holdsShield ? 'hand' : 'back' },
    equipment: equipmentOf(combat),
    wounds: woundsOf(play, veLoss),
    ...(!usesAcrobatics && { withoutAcrobatics: true }),
  }
}
