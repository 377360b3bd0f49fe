// 012, 069_02 to 069_06, fortelyok.harci/vertviselet, R15: what armour and load cost.
import { requireRow } from '../../core/keys'
import { attributeTerm, fokOf, fortelyTerm, type CharacterContext } from '../../game/character/knowledge'
import { budget } from '../../game/character/kp'
import type { Armour } from '../../game/character/schema'
import type { Edition } from '../../game/edition'
import {
  armourSfe,
  coverOf,
  equipmentLoad,
  hasMellvert,
  loadAllowance,
  metalTerm,
  priceOf,
  structureOf,
  structureTerm,
  wornArmour,
  wornSuit,
  type ArmourValues,
  type Burden,
  type Sfe,
} from '../../game/melee/armour'
import type { MeleeValue } from '../../game/melee/weapon'
import { addUp, addUpAtLeast, suppress, suppressIf, type Breakdown, type Term, type Terms } from '../../game/terms'
import { ARMOURY } from '../armoury'

const HEAVY_STRUCTURES = ['fegyverkabat', 'lanc', 'pikkely', 'lemez']

export const isHeavySuit = (armour?: Armour): boolean =>
  armour !== undefined && hasMellvert(armour) && HEAVY_STRUCTURES.includes(armour.structure)

/** The price factor of material quality 0 to +4; a negative quality divides by it. */
const QUALITY_PRICES = [1, 2, 4, 7, 10]

export function fullMgtOf(edition: Edition, armour: Armour): Breakdown {
  const structure = structureOf(edition, armour)
  const pieces = new Set(armour.pieces).size
  const piecesMgt = pieces * requireRow(ARMOURY.workmanships, armour.workmanship).mgt[structure.stiffness]
  return addUpAtLeast(0, [
    ...(hasMellvert(armour) ? [structureTerm(structure, structure.mgt), metalTerm(edition, armour, 'mgt')] : []),
    { source: 'pieces', value: pieces, amount: piecesMgt },
    piecesMgt % 1 > 0 && { source: 'rounding', amount: -(piecesMgt % 1) },
  ])
}

export function armourValues({ rules: { edition } }: CharacterContext, armour: Armour): ArmourValues {
  const structure = structureOf(edition, armour)
  const workmanship = requireRow(ARMOURY.workmanships, armour.workmanship)
  const pieces = new Set(armour.pieces).size
  const fullMgt = fullMgtOf(edition, armour)
  const qualityPrice = QUALITY_PRICES[Math.abs(armour.quality)] ?? 1
  return {
    sfe: armourSfe(edition, armour),
    cover: coverOf(armour),
    fullMgt,
    eroNeeded: fullMgt.total < 10 ? undefined : Math.min(5, Math.max(1, Math.ceil(fullMgt.total / 10) - 1)),
    price: priceOf([
      structureTerm(structure, structure.price),
      { source: 'quality', amount: armour.quality < 0 ? 1 / qualityPrice : qualityPrice },
      metalTerm(edition, armour, 'price'),
      { source: 'item', name: workmanship.name, amount: workmanship.price },
      // Each further piece costs a fifth of the mellvért.
      { source: 'pieces', value: pieces, amount: (pieces + (hasMellvert(armour) ? 4 : 0)) / 5 },
    ]),
  }
}

export function wornSfe({ rules, character }: CharacterContext): Sfe | undefined {
  const armour = wornArmour(character)
  return armour && armourSfe(rules.edition, armour)
}

const VERTVISELET_RELIEF = [0, 15, 30, 35]
const UNTRAINED_IN_HEAVY_ARMOUR = [
  { ke: -20, te: -30, ve: -30 },
  { ke: -10, te: -15, ve: -15 },
]

export function burdenOf(context: CharacterContext): Burden {
  const { rules, character } = context
  const armour = wornArmour(character)
  const load = budget(addUp(loadAllowance(character)), addUp(equipmentLoad(context)))
  // A weak character who carries nothing is not overloaded.
  const excess = Math.min(load.spent.total, -load.left)
  const overload: Terms = [excess > 0 && { source: 'overload', value: excess, amount: 3 * excess }]
  const fok = fokOf(character, 'vertviselet')
  // 069_03: Vértviselet does not ease single pieces.
  const suit = wornSuit(character)
  const isHeavy = isHeavySuit(suit)
  const relief = suit && fortelyTerm(context, 'vertviselet', () => -(VERTVISELET_RELIEF[fok] ?? 35))
  const weight = armour ? [...fullMgtOf(rules.edition, armour).terms, attributeTerm(character, 'ero', -2)] : []
  const mgtWith = (extra: Terms): Breakdown => addUp([...addUpAtLeast(0, [...weight, ...extra]).terms, ...overload])
  const combatMgt = mgtWith([relief && suppressIf(relief, isHeavy && fok === 1 && 'heavy-armour')])

  const penalty = (value: MeleeValue): Terms => {
    const points = combatMgt.total
    const mgt: Term = { source: 'mgt', value: points, amount: 0 - (value === 'ke' ? Math.floor(points / 2) : points) }
    const flat = isHeavy ? UNTRAINED_IN_HEAVY_ARMOUR[fok]?.[value] : undefined
    if (flat === undefined) return [points > 0 && mgt]
    const heavy: Term = { source: 'heavy-armour', value: fok, amount: flat }
    return flat < mgt.amount ? [suppress(mgt, 'worse-counts'), heavy] : [mgt, suppress(heavy, 'worse-counts')]
  }
  const plateBonus =
    suit?.structure === 'lemez' &&
    fok >= 3 &&
    fortelyTerm(context, 'vertviselet', () => (coverOf(suit).total === 100 ? 10 : 5))
  return {
    load,
    combatMgt,
    movementMgt: mgtWith([]),
    penalties: { ke: penalty('ke'), te: penalty('te'), ve: [...penalty('ve'), plateBonus], harckeret: [] },
  }
}
