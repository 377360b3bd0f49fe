// 064_02_08, szituaciok/hatasrol_leeses: the figures that a book gives for harm outside the blows.

export const HARM_CAUSES = ['fall', 'burn', 'bruise', 'mount'] as const
export type HarmCause = (typeof HARM_CAUSES)[number]

export const PACES = ['walk', 'trot', 'gallop'] as const
export type Pace = (typeof PACES)[number]

export const BURNS = ['torch', 'limb', 'top', 'whole'] as const
export type Burn = (typeof BURNS)[number]

/** Where an edition has none, the KM types every figure. */
export interface HazardRules {
  spPerMetre: number
  burnSp: Record<Burn, number>
  /** The target of the Akrobatika check, and the SP if it fails. */
  paces: Record<Pace, { target: number; sp: number }>
  /** The SP if it succeeds. */
  landingSp: number
  /** The Akrobatika target of a fall from so high. */
  fallTarget(metres: number): number
}
