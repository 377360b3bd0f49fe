// 073: Lövéskitérés is Akrobatika + Gyorsaság, 3 easier with each band of distance.
import type { RangedWeapon } from '../../game/catalog/schema'
import { fokOf, type CharacterContext } from '../../game/character/knowledge'
import { attemptBy } from '../../game/checks/attempt'
import type { CheckRolls } from '../../game/checks/rolls'
import { against, sideWriter } from '../../game/table/situations'

const TRAINING = 'loveskiteres-fejlesztese'
const EASIEST = 6
const AT_ARMS_LENGTH = 9

/** From an object thrown to a crossbow's bolt: the target in the first band, and the metres of a band. */
const TABLES = [
  { first: 15, metres: 1 },
  { first: 18, metres: 1 },
  { first: 21, metres: 2 },
  { first: 21, metres: 5 },
  { first: 21, metres: 10 },
] as const

/** Thrown weapons and spells fall into the tables by their Osztó, as on 078. */
function dodgeTarget({ type, oszto }: RangedWeapon, distance: number): number {
  const table = { thrown: Math.min(oszto, 3), spell: oszto, blowpipe: 4, bow: 4, crossbow: 5 }[type]
  const { first, metres } = TABLES[table - 1] ?? TABLES[4]
  return distance < 1 ? AT_ARMS_LENGTH : Math.max(EASIEST, first - 3 * (Math.ceil(distance / metres) - 1))
}

export function dodgeCheck({ rules, character }: CharacterContext, weapon: RangedWeapon, distance: number): CheckRolls {
  const called = fokOf(character, TRAINING) > 0 ? [TRAINING] : []
  const setup = against(sideWriter(rules).side('akrobatika', 'gyorsasag', ...called), dodgeTarget(weapon, distance))
  return attemptBy({ rules, setup, opponent: 0 }, character).rolls
}
