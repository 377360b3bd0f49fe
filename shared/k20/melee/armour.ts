// 010_03_06, 069_02 to 069_06, fortelyok.harci/merevvertviselet: what armour and load cost.
import { requireRow, recordFromKeys } from '../../core/keys'
import { SHIELDS } from '../../game/catalog/armoury'
import { attributeTerm, bonusTerms, fokOf, fortelyTerm, type CharacterContext } from '../../game/character/knowledge'
import { budget, type Budget } from '../../game/character/kp'
import type { Armour } from '../../game/character/schema'
import type { Edition } from '../../game/edition'
import {
  armourSfe,
  coverOf,
  equipmentLoad,
  hasMellvert,
  isMetal,
  loadAllowance,
  metalTerm,
  priceOf,
  structureOf,
  structureTerm,
  wornArmour,
  type ArmourValues,
  type Burden,
  type Sfe,
} from '../../game/melee/armour'
import { SCALES } from '../../game/scales'
import { addUp, addUpAtLeast, type Breakdown, type Term } from '../../game/terms'
import { ARMOURY } from '../armoury'

const RIGID_TRAINING = 'merevvertviselet'

/** The price factor of material quality -4 to +4. */
const QUALITY_PRICES = [0.1, 0.15, 0.25, 0.5, 1, 2, 4, 7, 10]
const SHIELD_LOAD = { kis: 0, kozepes: 1, nagy: 2 }

const attachedPieces = ({ pieces }: Armour): number => new Set(pieces.filter((piece) => piece !== 'mellvert')).size

/** K15: fractions are rounded up. */
function fullMgtOf(edition: Edition, armour: Armour): Breakdown {
  const structure = structureOf(edition, armour)
  const pieces = attachedPieces(armour)
  const piecesMgt = pieces * requireRow(ARMOURY.workmanships, armour.workmanship).mgt[structure.stiffness]
  const fit = ARMOURY.fits?.[armour.fit ?? '']
  return addUp([
    ...(hasMellvert(armour) ? [structureTerm(structure, structure.mgt), metalTerm(edition, armour, 'mgt')] : []),
    pieces > 0 && { source: 'pieces', value: pieces, amount: piecesMgt },
    piecesMgt % 1 > 0 && { source: 'rounding-up', amount: 1 - (piecesMgt % 1) },
    fit && fit.mgt > 0 && { source: 'fit', name: fit.name, amount: fit.mgt },
  ])
}

/** 069_04: without the mellvért there is no SFÉ. */
const suitSfe = (edition: Edition, armour: Armour | undefined): Sfe =>
  armour && hasMellvert(armour) ? armourSfe(edition, armour) : recordFromKeys(ARMOURY.sfeTypes, () => addUp([]))

export function armourValues({ rules: { edition } }: CharacterContext, armour: Armour): ArmourValues {
  const structure = structureOf(edition, armour)
  const pieces = attachedPieces(armour)
  // A piece costs a fifth of the mellvért, times its workmanship.
  const suits =
    (hasMellvert(armour) ? 1 : 0) + (pieces * requireRow(ARMOURY.workmanships, armour.workmanship).price) / 5
  const isForSale = !isMetal(edition, armour) || ARMOURY.metals[armour.metal].price !== undefined
  return {
    sfe: suitSfe(edition, armour),
    cover: coverOf(armour),
    fullMgt: fullMgtOf(edition, armour),
    price: isForSale
      ? priceOf([
          structureTerm(structure, structure.price),
          { source: 'quality', amount: QUALITY_PRICES[armour.quality - SCALES.armourQuality.min] ?? 1 },
          metalTerm(edition, armour, 'price'),
          { source: 'pieces', value: new Set(armour.pieces).size, amount: suits },
        ])
      : undefined,
  }
}

/** K16: Természetes páncél adds to both kinds, with armour or without. */
export function wornSfe(context: CharacterContext): Sfe | undefined {
  const armour = wornArmour(context.character)
  const hide = addUp(bonusTerms(context, 'sfe')).terms
  if (!armour && hide.length === 0) return undefined
  const worn = suitSfe(context.rules.edition, armour)
  return recordFromKeys(ARMOURY.sfeTypes, (type) => addUp([...(worn[type]?.terms ?? []), ...hide]))
}

/** K15: Erő counts only against armour that is worn. */
export function armourMgt({ rules, character }: CharacterContext): Breakdown {
  const armour = wornArmour(character)
  return addUpAtLeast(0, armour ? [...fullMgtOf(rules.edition, armour).terms, attributeTerm(character, 'ero', -1)] : [])
}

/** K18: a shield counts by itself, in hand or on the back. */
function loadOf(context: CharacterContext): Budget {
  const { shield, spareShields = [] } = context.character
  const shields = [...(shield ? [shield] : []), ...spareShields].map(
    ({ size }): Term | false =>
      SHIELD_LOAD[size] > 0 && { source: 'item', name: SHIELDS[size].name, amount: SHIELD_LOAD[size] },
  )
  return budget(addUpAtLeast(0, loadAllowance(context.character)), addUp([...equipmentLoad(context), ...shields]))
}

export function burdenOf(context: CharacterContext): Burden {
  const { rules, character } = context
  const armour = wornArmour(character)
  const isRigid = armour !== undefined && structureOf(rules.edition, armour).stiffness === 'rigid-metal'
  const mgt = armourMgt(context)
  const eased = addUpAtLeast(0, [...mgt.terms, isRigid && fortelyTerm(context, RIGID_TRAINING, (fok) => -5 * fok)])
  const load = loadOf(context)
  const overload = (sign: number): Term | false =>
    load.left < 0 && { source: 'overload', value: -load.left, amount: sign * -load.left }
  // K17: fok 3 gives VÉ in a suit that covers 70% or more.
  const isWellCovered = isRigid && fokOf(character, RIGID_TRAINING) >= 3 && coverOf(armour).total >= 70
  return {
    load,
    combatMgt: addUp([...mgt.terms, overload(1)]),
    movementMgt: eased,
    penalties: {
      ke: [],
      te: [
        isRigid && mgt.total > 0 && { source: 'rigid-armour', value: mgt.total, amount: -mgt.total },
        isRigid && mgt.total > 0 && fortelyTerm(context, RIGID_TRAINING, () => mgt.total - eased.total),
        overload(-1),
      ],
      ve: [isWellCovered && fortelyTerm(context, RIGID_TRAINING, () => 3)],
      harckeret: [mgt.total > 0 && { source: 'mgt', value: mgt.total, amount: -mgt.total }, overload(-1)],
    },
  }
}
