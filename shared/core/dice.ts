import { total } from './breakdown'

export interface Odds {
  /** The lowest face that succeeds: 1 when sure, null when none does. */
  needs: number | null
  chance: number
}

/** A chance as a count of outcomes, so that a product of several is divided once and stays exact. */
export interface Fraction {
  favourable: number
  of: number
}

/** Gives a face of a die of so many faces. */
export type Roller = (faces: number) => number

export const NO_CHANCE: Odds = { needs: null, chance: 0 }

/** With an advantage of n, 1 + |n| dice are thrown, and the best counts or, below zero, the worst. */
export const diceThrown = (advantage = 0): number => 1 + Math.abs(advantage)
export const keptFace = (thrown: number[], advantage = 0): number => (advantage < 0 ? Math.min : Math.max)(...thrown)

export const facesReaching = (base: number, target: number, faces: number): number =>
  Math.min(faces, Math.max(0, faces + 1 - (target - base)))

/** The throws in which the kept die shows one of its `favourable` highest faces. */
export function throwsKeeping(favourable: number, faces: number, advantage = 0): Fraction {
  const dice = diceThrown(advantage)
  const of = faces ** dice
  return { favourable: advantage < 0 ? favourable ** dice : of - (faces - favourable) ** dice, of }
}

export function chanceOfAll(fractions: Fraction[]): number {
  let favourable = 1
  let outcomes = 1
  for (const fraction of fractions) {
    favourable *= fraction.favourable
    outcomes *= fraction.of
  }
  return favourable / outcomes
}

export function oddsOfFaces(favourable: number, faces: number, advantage = 0): Odds {
  if (favourable === 0) return NO_CHANCE
  return { needs: faces + 1 - favourable, chance: chanceOfAll([throwsKeeping(favourable, faces, advantage)]) }
}

/** The odds of `base + die >= target`. */
export const odds = (base: number, target: number, faces: number, advantage = 0): Odds =>
  oddsOfFaces(facesReaching(base, target, faces), faces, advantage)

/** For each face, the number of throws in which it is the one kept. */
export function waysOfFaces(faces: number, advantage = 0): { face: number; ways: number }[] {
  const atLeast = (face: number): number => throwsKeeping(faces + 1 - face, faces, advantage).favourable
  return Array.from({ length: faces }, (_, index) => ({
    face: index + 1,
    ways: atLeast(index + 1) - atLeast(index + 2),
  }))
}

export interface OpposedOdds {
  win: number
  tie: number
  lose: number
}

/** Both sides roll the same kind of die and add their base; the higher total wins. */
export function opposedOdds(
  base: number,
  opposingBase: number,
  faces: number,
  advantage = 0,
  opposingAdvantage = 0,
): OpposedOdds {
  const counts = { win: 0, tie: 0, lose: 0 }
  const opposing = waysOfFaces(faces, opposingAdvantage)
  for (const own of waysOfFaces(faces, advantage)) {
    for (const other of opposing) {
      const lead = base + own.face - opposingBase - other.face
      counts[lead > 0 ? 'win' : lead < 0 ? 'lose' : 'tie'] += own.ways * other.ways
    }
  }
  const all = counts.win + counts.tie + counts.lose
  return { win: counts.win / all, tie: counts.tie / all, lose: counts.lose / all }
}

/** So many contests, of which the side that wins more wins the whole. */
export function oddsOfSeries({ win, tie, lose }: OpposedOdds, contests: number): OpposedOdds {
  // The chance of each lead, from the lowest.
  let leads = [1]
  for (let played = 0; played < contests; played += 1) {
    const at = (index: number): number => leads[index] ?? 0
    leads = Array.from({ length: leads.length + 2 }, (_, i) => at(i) * lose + at(i - 1) * tie + at(i - 2) * win)
  }
  return { lose: total(leads.slice(0, contests)), tie: leads[contests] ?? 0, win: total(leads.slice(contests + 1)) }
}
