// 012, 069_02 to 069_06, fortelyok.harci/vertviselet, R15
import { total } from '../../core/breakdown'
import { tableOf } from '../../core/keys'
import { constant } from '../../game/character/base-values'
import { attributeTerm, fokOf, fortelyTerm } from '../../game/character/knowledge'
import { budget, type Budget } from '../../game/character/kp'
import type { Armour, Character } from '../../game/character/schema'
import { addUp, addUpAtLeast, suppress, suppressIf, type Breakdown, type Term, type Terms } from '../../game/terms'
import { METALS, PIECES, QUALITY_PRICES, SFE_TYPES, STRUCTURES, WORKMANSHIPS, type SfeType } from '../catalog/armour'

export interface ArmourValues {
  sfe: Record<SfeType, Breakdown>
  /** Per cent of the body. */
  cover: Breakdown
  /** Before Erő and Vértviselet. */
  fullMgt: Breakdown
  eroNeeded?: number
  /** In average leather mellvértek: the product of the factors. */
  price: { total: number; factors: Term[] }
}

export const isMetal = (armour: Armour): boolean => STRUCTURES[armour.structure].build !== 'soft'

export function armourValues(armour: Armour): ArmourValues {
  const structure = STRUCTURES[armour.structure]
  const metal = isMetal(armour) ? METALS[armour.metal] : undefined
  const workmanship = WORKMANSHIPS[armour.workmanship]
  const pieces = [...new Set(armour.pieces)]
  const hasMellvert = pieces.includes('mellvert')
  const ofStructure = (amount: number): Term => ({ source: 'structure', name: structure.name, amount })
  const ofMetal = (value: 'sfe' | 'mgt' | 'price'): Term | undefined =>
    metal && { source: 'metal', name: metal.name, amount: metal[value] }

  const piecesMgt = pieces.length * workmanship.mgt[structure.build]
  const fullMgt = addUpAtLeast(0, [
    hasMellvert && ofStructure(structure.mgt),
    hasMellvert && ofMetal('mgt'),
    { source: 'pieces', value: pieces.length, amount: piecesMgt },
    piecesMgt % 1 > 0 && { source: 'rounding', amount: -(piecesMgt % 1) },
  ])
  const qualityPrice = QUALITY_PRICES[Math.abs(armour.quality)] ?? 1
  const factors = addUp([
    ofStructure(structure.price),
    { source: 'quality', amount: armour.quality < 0 ? 1 / qualityPrice : qualityPrice },
    ofMetal('price'),
    { source: 'item', name: workmanship.name, amount: workmanship.price },
    // Each further piece costs a fifth of the mellvért.
    { source: 'pieces', value: pieces.length, amount: (pieces.length + (hasMellvert ? 4 : 0)) / 5 },
  ]).terms
  const quality: Terms = [armour.quality !== 0 && { source: 'quality', amount: armour.quality }]
  return {
    sfe: tableOf(SFE_TYPES, (type) => addUpAtLeast(0, [ofStructure(structure.sfe[type]), ...quality, ofMetal('sfe')])),
    cover: addUp(pieces.map((id) => ({ source: 'item', id, name: PIECES[id].name, amount: PIECES[id].cover }))),
    fullMgt,
    eroNeeded: fullMgt.total < 10 ? undefined : Math.min(5, Math.max(1, Math.ceil(fullMgt.total / 10) - 1)),
    price: { total: Number(factors.reduce((price, { amount }) => price * amount, 1).toPrecision(12)), factors },
  }
}

const LOAD_POINTS = { small: 0, medium: 1, large: 2 }

function loadOf(character: Character): Budget {
  const items = character.equipment.map(({ name, size, count }): Term => ({
    source: 'item',
    name,
    amount: LOAD_POINTS[size] * count,
  }))
  return budget(addUp([constant(2), attributeTerm(character, 'ero')]), addUp(items.filter(({ amount }) => amount > 0)))
}

export const wornArmour = ({ armour }: Character): Armour | undefined =>
  armour?.worn && armour.pieces.length > 0 ? armour : undefined

export interface Burden {
  load: Budget
  /** What costs KÉ, TÉ and VÉ. */
  combatMgt: Breakdown
  /** What costs movement checks; Vértviselet does not lower it. */
  movementMgt: Breakdown
  penalties: Record<'ke' | 'te' | 've', Terms>
}

const VERTVISELET_RELIEF = [0, 15, 30, 35]
const UNTRAINED_IN_HEAVY_ARMOUR = [
  { ke: -20, te: -30, ve: -30 },
  { ke: -10, te: -15, ve: -15 },
]

export function burdenOf(character: Character): Burden {
  const armour = wornArmour(character)
  const load = loadOf(character)
  // A weak character who carries nothing is not overloaded.
  const excess = Math.min(load.spent.total, -load.left)
  const overload: Terms = [excess > 0 && { source: 'overload', value: excess, amount: 3 * excess }]
  const fok = fokOf(character, 'vertviselet')
  // 069_03: single pieces are no suit of armour, and Vértviselet does not ease them.
  const isSuit = armour?.pieces.includes('mellvert') === true
  const isHeavy = isSuit && STRUCTURES[armour.structure].heavy
  const relief = isSuit ? fortelyTerm(character, 'vertviselet', () => -(VERTVISELET_RELIEF[fok] ?? 35)) : undefined
  const weight = armour ? [...armourValues(armour).fullMgt.terms, attributeTerm(character, 'ero', -2)] : []
  const mgtWith = (extra: Terms): Breakdown => addUp([...addUpAtLeast(0, [...weight, ...extra]).terms, ...overload])
  const combatMgt = mgtWith([relief && suppressIf(relief, isHeavy && fok === 1 && 'heavy-armour')])

  const penalty = (value: 'ke' | 'te' | 've'): Terms => {
    const points = combatMgt.total
    const mgt: Term = { source: 'mgt', value: points, amount: 0 - (value === 'ke' ? Math.floor(points / 2) : points) }
    const flat = isHeavy ? UNTRAINED_IN_HEAVY_ARMOUR[fok]?.[value] : undefined
    if (flat === undefined) return [points > 0 && mgt]
    const heavy: Term = { source: 'heavy-armour', value: fok, amount: flat }
    return flat < mgt.amount ? [suppress(mgt, 'worse-counts'), heavy] : [mgt, suppress(heavy, 'worse-counts')]
  }
  const isFullSuit = total([...new Set(armour?.pieces)].map((piece) => PIECES[piece].cover)) === 100
  const plateBonus =
    isSuit &&
    armour.structure === 'lemez' &&
    fok >= 3 &&
    fortelyTerm(character, 'vertviselet', () => (isFullSuit ? 10 : 5))
  return {
    load,
    combatMgt,
    movementMgt: mgtWith([]),
    penalties: { ke: penalty('ke'), te: penalty('te'), ve: [...penalty('ve'), plateBonus] },
  }
}
