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

export const NO_CHANCE: Odds = { needs: null, chance: 0 }

export const facesReaching = (base: number, target: number, faces: number): number =>
  Math.min(faces, Math.max(0, faces + 1 - (target - base)))

export function oddsOfFaces(favourable: number, faces: number): Odds {
  return favourable === 0 ? NO_CHANCE : { needs: faces + 1 - favourable, chance: favourable / faces }
}

/** The odds of `base + die >= target`. */
export const odds = (base: number, target: number, faces: number): Odds =>
  oddsOfFaces(facesReaching(base, target, faces), faces)

export function chanceOfAll(fractions: Fraction[]): number {
  let favourable = 1
  let outcomes = 1
  for (const fraction of fractions) {
    favourable *= fraction.favourable
    outcomes *= fraction.of
  }
  return favourable / outcomes
}

export interface OpposedOdds {
  win: number
  tie: number
  lose: number
}

/** Both sides roll one die of the same kind and add their base; the higher total wins. */
export function opposedOdds(base: number, opposingBase: number, faces: number): OpposedOdds {
  const pairsLeadingBy = (lead: number): number => Math.max(0, faces - Math.abs(lead))
  const tyingLead = opposingBase - base
  const pairs = faces * faces
  let wins = 0
  for (let lead = Math.max(tyingLead + 1, 1 - faces); lead < faces; lead += 1) wins += pairsLeadingBy(lead)
  const ties = pairsLeadingBy(tyingLead)
  return { win: wins / pairs, tie: ties / pairs, lose: (pairs - wins - ties) / pairs }
}
