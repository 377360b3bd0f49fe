// The readings that a campaign may choose where the book contradicts itself; see docs/rulings.md.
export const SKILL_COST_OPTIONS = ['corrected', 'printed'] as const
export const BOW_HOLD_OPTIONS = ['flat', 'doubled', 'fading'] as const

export interface Options {
  /** R1 */
  skillCosts: (typeof SKILL_COST_OPTIONS)[number]
  /** R3: 071's -40 replaces the harcmodor table's -30. */
  untrainedShot: boolean
  /** R7 */
  bowHold: (typeof BOW_HOLD_OPTIONS)[number]
  /** R9 */
  woundsAffectCe: boolean
}

export const BOOK_OPTIONS: Options = {
  skillCosts: 'corrected',
  untrainedShot: true,
  bowHold: 'flat',
  woundsAffectCe: false,
}
