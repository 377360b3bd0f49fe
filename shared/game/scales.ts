import type { Scale } from '../core/scale'

/** What a value can be at all. Outside its scale a value is refused; over a rule's cap it is only a problem. */
export const SCALES = {
  level: { min: 1, max: 21 },
  attribute: { min: -5, max: 7 },
  skill: { min: 0, max: 15 },
  fok: { min: 0, max: 5 },
  modifierPoints: { min: 0, max: 500 },
  weaponQuality: { min: -10, max: 10 },
  weaponValue: { min: -99, max: 99 },
  oszto: { min: 1, max: 99 },
  /** 0 is a weapon without Sebesség, which attacks once a round. */
  speed: { min: 0, max: 99 },
  blade: { min: 0, max: 10 },
  metres: { min: 0, max: 9999 },
  builtForEro: { min: 0, max: 7 },
  armourQuality: { min: -4, max: 4 },
  linkBonus: { min: 1, max: 10 },
  count: { min: 0, max: 9999 },
  coins: { min: 0, max: 999_999_999 },
  coinsFound: { min: 0, max: 999_999 },
  /** How many of the next smaller coin one is worth. */
  coinRate: { min: 1, max: 1000 },
  levelsGained: { min: 0, max: 20 },
  day: { min: 1, max: 99_999 },
  hour: { min: 0, max: 23 },
  minute: { min: 0, max: 59 },
  /** Of the minutes, hours, days or weeks that pass at once. */
  timeSpan: { min: 1, max: 999 },
  restDays: { min: 0, max: 999 },
  szilank: { min: 0, max: 3 },
  kegy: { min: 0, max: 99 },
  /** A formula's Erősség and Komplexitás. */
  formula: { min: 1, max: 99 },
  formulas: { min: 1, max: 6 },
  spellTargets: { min: 1, max: 20 },
  wounds: { min: 0, max: 999 },
  creatureEp: { min: 1, max: 400 },
  sfe: { min: 0, max: 99 },
  size: { min: 1, max: 7 },
  attacks: { min: 1, max: 9 },
  target: { min: -99, max: 99 },
  modifier: { min: -999, max: 999 },
  advantage: { min: -2, max: 2 },
  series: { min: 1, max: 9 },
  practice: { min: 10, max: 30 },
  armourDamage: { min: 0, max: 99 },
  vallalas: { min: 0, max: 3 },
  aimRounds: { min: 0, max: 99 },
} as const satisfies Record<string, Scale>

/** Of a human, on the scale of 065_01_03. */
export const USUAL_SIZE = 4
