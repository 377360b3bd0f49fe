// The dice that a check or a shot puts on the table, and what their faces come to.
import { total } from '../../core/breakdown'
import { diceThrown, keptFace, type Roller } from '../../core/dice'
import type { Contest } from '../checks/opposed'
import { SKILL_DIE, VALLALAS_DIE, type CheckRolls } from '../checks/rolls'
import type { Edition } from '../edition'
import { LUCK_DIE, type ShotResult } from '../ranged/shot'
import { advantageOf, openAdvantageOf, type Term } from '../terms'
import type { Die, RollRecord, Rolled } from './schema'

export const dieOf = (role: Die['role'], faces: number, terms: Term[] = [], needs?: number | null): Die => ({
  role,
  faces,
  terms,
  advantage: advantageOf(terms) || undefined,
  openAdvantage: openAdvantageOf(terms),
  needs,
})

function withVallalas({ vallalas, isVallalasFirst }: CheckRolls, dice: Die[]): Die[] {
  if (vallalas === 0) return dice
  const risk = dieOf(isVallalasFirst ? 'vallalas' : 'mishap', VALLALAS_DIE, [], vallalas + 1)
  return isVallalasFirst ? [risk, ...dice] : [...dice, risk]
}

const rollDice = ({ rolls, faces }: CheckRolls, role: Die['role']): Die[] =>
  rolls.map(({ base, target, needs }) => ({
    ...dieOf(role, faces, base.terms, needs),
    target: target.total,
    ...(target.terms.some(({ id }) => id) && { targetTerms: target.terms }),
  }))

export const diceOfCheck = (check: CheckRolls): Die[] => withVallalas(check, rollDice(check, 'roll'))

export function diceOfContest(side: CheckRolls, { own, opposing, series }: Contest): Die[] {
  const pair = [dieOf('roll', side.faces, own.terms), dieOf('opponent', side.faces, opposing.terms)]
  return withVallalas(side, Array.from({ length: series }, () => pair).flat())
}

export function diceOfShot({ shots }: Edition, { ce, ve, faces, hit, luck }: ShotResult, dodge?: CheckRolls): Die[] {
  const shot = [
    ...(luck ? [dieOf('luck', LUCK_DIE, [], luck.needs)] : []),
    { ...dieOf('roll', faces, ce.terms, hit.needs), target: ve.total },
  ]
  const dodging = dodge && !dodge.obstacle ? rollDice(dodge, 'dodge') : []
  return shots.dodge.comesFirst ? [...dodging, ...shot] : [...shot, ...dodging]
}

export const totalOf = ({ face, terms }: Rolled): number => face + total(terms.map(({ amount }) => amount))
export const passed = ({ face, needs }: Rolled): boolean => needs !== null && face >= (needs ?? 0)

function outcomeOfDice(thrown: Rolled[]): RollRecord['outcome'] {
  const ofRole = (...roles: Die['role'][]): Rolled[] => thrown.filter(({ role }) => roles.includes(role))
  const opponents = ofRole('opponent').map(totalOf)
  if (opponents.length > 0) {
    const lead = total(ofRole('roll').map((own, index) => Math.sign(totalOf(own) - (opponents[index] ?? 0))))
    return lead === 0 ? 'tie' : lead > 0 ? 'success' : 'failure'
  }
  const deciding = ofRole('roll', 'luck').filter(({ needs }) => needs !== undefined)
  if (deciding.length === 0) return undefined
  return deciding.every(passed) ? 'success' : 'failure'
}

/** Throws the dice in order, leaving out those that an earlier one has made moot. */
export function throwDice(
  dice: Die[],
  faceOf: (die: Die, index: number) => Pick<Rolled, 'face' | 'typed' | 'thrown' | 'seenFace'>,
): Pick<RollRecord, 'dice' | 'outcome'> {
  const thrown: Rolled[] = []
  for (const [index, die] of dice.entries()) {
    if (die.role === 'dodge' && !thrown.every(passed)) break
    const rolled = { ...die, ...faceOf(die, index) }
    thrown.push(rolled)
    if (die.role === 'vallalas' && !passed(rolled)) return { dice: thrown, outcome: 'disaster' }
    if (die.role === 'dodge' && passed(rolled)) return { dice: thrown, outcome: 'dodged' }
    if (die.role === 'luck' && !passed(rolled)) break
  }
  return { dice: thrown, outcome: outcomeOfDice(thrown) }
}

/** For each die of a check, the faces that were rolled on the table. With Előny or Hátrány a die is thrown more than once. */
export type TypedFaces = (number | undefined)[][]

/** Of one who threw as many real dice as the players know of. Whoever types more was told of the secret ones. */
export function seenFaceOf(
  { openAdvantage }: Pick<Die, 'openAdvantage'>,
  typed: TypedFaces[number] = [],
): number | undefined {
  const own = typed.filter((face) => face !== undefined)
  const isUnaware = openAdvantage !== undefined && own.length > 0 && own.length <= diceThrown(openAdvantage)
  return isUnaware ? keptFace(own, openAdvantage) : undefined
}

/** A die as its player knows it: only what it takes to ask for a real one. */
export const dieForPlayer = ({ role, faces, advantage, openAdvantage = advantage }: Die): Die => ({
  role,
  faces,
  terms: [],
  advantage: openAdvantage || undefined,
})

/** The damage dice after a hit, whose Előny the players reckon from the face that they were shown. */
export function diceAfterHit({ face, seenFace }: Partial<Rolled>, diceAt: (face?: number) => Die[]): Die[] {
  if (seenFace === undefined) return diceAt(face)
  const seen = diceAt(seenFace).map(dieForPlayer)
  return diceAt(face).map((die, index) => ({ ...die, openAdvantage: seen[index]?.advantage ?? 0 }))
}

/** Rolls whatever was not typed in. */
export function rollDiceWith(roll: Roller, dice: Die[], typed: TypedFaces = []): Pick<RollRecord, 'dice' | 'outcome'> {
  return throwDice(dice, (die, index) => {
    const { faces, advantage } = die
    const given = Array.from({ length: diceThrown(advantage) }, (_, place) => typed[index]?.[place])
    const thrown = given.map((face) => face ?? roll(faces))
    return {
      face: keptFace(thrown, advantage),
      thrown: advantage ? thrown : undefined,
      typed: given.some((face) => face !== undefined),
      seenFace: seenFaceOf(die, typed[index]),
    }
  })
}

export const rolledBy = (characters: { id: string; name: string }[]): Pick<RollRecord, 'who' | 'by'> => ({
  who: characters.map(({ name }) => name),
  by: characters.map(({ id }) => id),
})

export const hasFailed = ({ outcome }: Pick<RollRecord, 'outcome'>): boolean =>
  outcome === 'failure' || outcome === 'disaster'

export const hadMishap = ({ dice }: RollRecord): boolean => dice.some((die) => die.role === 'mishap' && !passed(die))

/** 030_06_01: of a single skill check. */
export function isOutstanding({ checks }: Edition, { dice }: RollRecord): boolean {
  const [die, ...others] = dice.filter(({ role }) => role === 'roll' || role === 'opponent')
  if (die?.faces !== SKILL_DIE || die.target === undefined || others.length > 0) return false
  return Math.abs(totalOf(die) - die.target) >= (checks.outstandingMargin ?? Infinity)
}
