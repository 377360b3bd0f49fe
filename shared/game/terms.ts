import { SCALES } from './scales'

import * as core from '../core/breakdown'

export const TERM_SOURCES = [
  // The character
  'constant',
  'level',
  'attribute',
  'attribute-twice',
  'attribute-times',
  'attribute-mean',
  'skill',
  'fortely',
  'hm',
  'cm',
  'harcmodor',
  'race',
  'stat-block',
  'stat-block-attacks',
  'effect',
  'minimum',
  'maximum',
  'rounding',
  // Budgets
  'kp-free',
  'kp-szekunder',
  'kp-skills',
  'kp-fortelyok',
  'kp-mesterfegyver',
  'attribute-pool',
  'every-fourth-level',
  'every-other-level',
  'harci-fok',
  'free-picks',
  // Arms and armour
  'weapon',
  'quality',
  'one-handed',
  'unqualified',
  'too-weak',
  'weak-hand',
  'first-attack',
  'harckeret',
  'blade-length',
  'ero-limit',
  'several-attacks',
  'long-blade',
  'reload',
  'rigid-armour',
  'fit',
  'armour-damage',
  'rounding-up',
  'shield',
  'shield-carried',
  'mgt',
  'heavy-armour',
  'structure',
  'metal',
  'pieces',
  'overload',
  'item',
  'wounds',
  've-loss',
  'marked-ep',
  'marked-fp',
  'aura-base',
  'aura-step',
  'aura',
  'priest-step',
  'aura-roll',
  'kegy',
  'further-arkanum',
  'further-target',
  'spell-strength',
  'hm-tenth',
  'harcmodor-per-level',
  // Shots
  'aim',
  'bow-held',
  'untrained',
  'snap',
  'practice',
  'unfamiliar',
  'zeroing',
  'paired-throw',
  'ricochet',
  'point-blank',
  'improvised',
  'unsuited',
  'high-roll',
  'advantage',
  'riding',
  'modifier',
  'szorzo',
  'target-motion',
  'shooter-motion',
  'target-size',
  'visibility',
  'dusk',
  'wind',
  'distance',
  'szorzo-by-cella',
  'cella',
  // Fights
  'fight-entry',
  'overruled',
  'weapon-attacks',
  'attack-order',
  'off-type',
  'past-shield',
  'weapon-note',
  'deep-wound',
  'helpless',
  'formation-mean',
  'formation-level',
  'formation-heads',
  'manover-base',
  'manover-points',
  'manover-repeat',
  'manover-unmet',
  'size-edge',
  // Checks
  'difficulty',
  'set-difficulty',
  'base-value',
  'opponent-value',
  'extension',
  'extension-missing',
  'eros-missing',
  'bonus',
  'osszhang',
  'substitute',
  'vallalas',
  'companions',
  'circumstance',
  'sfe',
  'atutes',
  'damage-roll',
  'damage-type',
  'curved',
  'undead',
  'lost-sense',
] as const
export type TermSource = (typeof TERM_SOURCES)[number]

export const SUPPRESSION_REASONS = [
  'not-owned',
  'not-added-up',
  'lowest-counts',
  'single-fok',
  'top-fok',
  'only-parries',
  'no-second-weapon',
  'extension-missing',
  'stands-in',
  'replaced',
  'held-too-long',
  'unpredictable-target',
  'harcmodor-9',
  'not-for-this-weapon',
  'heavy-armour',
  'armour-too-stiff',
  'blades-too-long',
  'needs-both-hands',
  'worse-counts',
  'fok-too-low',
  'switched-off',
  'banned-by-effect',
  'not-higher',
  'physical-skill',
  'ero-decides',
] as const
export type SuppressionReason = (typeof SUPPRESSION_REASONS)[number]

export type Term = core.GenericTerm<TermSource, SuppressionReason>
export type Breakdown = core.GenericBreakdown<Term>
export type Terms = core.TermOrNone<Term>[]

export const addUp = core.sumTerms<Term>
export const suppress = core.suppressTerm<Term>

export const suppressIf = (term: Term, reason: core.TermOrNone<SuppressionReason>): Term =>
  reason ? suppress(term, reason) : term

/** Adds up, with a term of its own for whatever lifts the sum to `minimum`. */
export function addUpAtLeast(minimum: number, terms: Terms): Breakdown {
  const sum = addUp(terms)
  if (sum.total >= minimum) return sum
  return addUp([...sum.terms, { source: 'minimum', value: minimum, amount: minimum - sum.total }])
}

/** Adds up, with a term of its own for whatever cuts the sum to `maximum`. */
export function addUpAtMost(maximum: number, terms: Terms): Breakdown {
  const sum = addUp(terms)
  if (sum.total <= maximum) return sum
  return addUp([...sum.terms, { source: 'maximum', value: maximum, amount: maximum - sum.total }])
}

/** 081: the steps of all sources are summed, and only then held to the scale. */
export function advantageOf(terms: Term[]): number {
  const { min, max } = SCALES.advantage
  return Math.min(max, Math.max(min, core.total(terms.map(({ advantage = 0 }) => advantage))))
}

/** What the players take a die's Előny to be, if secret effects make it another. `steps` are all of the die's. */
export function openAdvantageOf(terms: Term[], steps?: number): number | undefined {
  const stepsOf = (some: Term[]): number => core.total(some.map(({ advantage = 0 }) => advantage))
  const hidden = stepsOf(terms.filter(({ secret }) => secret))
  const { min, max } = SCALES.advantage
  return hidden === 0 ? undefined : Math.min(max, Math.max(min, (steps ?? stepsOf(terms)) - hidden))
}

/** What the KM adds by hand. */
export const givenTerms = ({ modifier = 0, advantage = 0 }: { modifier?: number; advantage?: number }): Terms => [
  modifier !== 0 && { source: 'modifier', amount: modifier },
  advantage !== 0 && { source: 'advantage', amount: 0, advantage },
]
