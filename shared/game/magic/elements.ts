// The Elemi mágia arkánum: what its formulas cost and do.
export const ELEMENTAL_ARKANUM = 'Elemi mágia'

export const FORMS = { basic: 4, advanced: 6, free: 8 }
export const MOVEMENTS = { slow: 3, average: 6, fast: 9, faster: 12, fastest: 15 }
export const FURTHER_PART = 3
/** On the Komplexitás of banishing one that wants to stay. */
export const UNWILLING = 3

/** Summoning has the same Erősség and Komplexitás. */
export const ELEMENTALS = [
  { name: 'Szolga', summoning: 10, banishing: { strength: 12, complexity: 12 } },
  { name: 'Harcos', summoning: 14, banishing: { strength: 16, complexity: 16 } },
  { name: 'Fejedelem', summoning: 17, banishing: { strength: 18, complexity: 19 } },
  { name: 'Síkúr', summoning: 20, banishing: { strength: 22, complexity: 22 } },
]

export const elementComplexity = (form: keyof typeof FORMS, movement?: keyof typeof MOVEMENTS, parts = 1): number =>
  FORMS[form] + (movement ? MOVEMENTS[movement] : 0) + FURTHER_PART * (parts - 1)

/** Added to k20. */
export const elementSp = (strength: number): number => strength - 6

/** What a form acts as, when it is that many metres across. */
export const spreadStrength = (strength: number, metres: number): number => Math.floor(strength / Math.max(1, metres))
