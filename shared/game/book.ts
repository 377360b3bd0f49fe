// The edition's book as a thing to point into: where it is, and what it says of the game's own words.
import type { Phrase } from '../core/phrase'
import type { AttributeId } from './attributes'

export type TermId =
  | 'ke'
  | 'te'
  | 've'
  | 'ce'
  | 'ep'
  | 'fp'
  | 'sp'
  | 'sfe'
  | 'mgt'
  | 'hm'
  | 'cm'
  | 'kp'
  | 'primer'
  | 'attribute-points'
  | 'oszto'
  | 'szorzo'
  | 'cella'
  | 'range'
  | 'harckeret'
  | 'speed'
  | 'atutes'
  | 'advantage'
  | 'vallalas'
  | 'extension'
  | 'fok'
  | 'manover-base'
  | 'manover-points'
  | 'aura'
  | 'magic-resistance'
  | 'will'
  | 'kegy'
  | 'kisszfera'
  | 'keret'
  | 'rekesz'
  | 'metamagia'
  | 'cover'
  | 'wound-state'
  | 'poison'
  | 'szilank'
  | 'njk'

/** The core rules that have a summary. */
export type RuleId =
  | 'skill-check'
  | 'attribute-check'
  | 'complex-check'
  | 'opposed-check'
  | 'group-check'
  | 'untrained'
  | 'substitute'
  | 'outstanding'
  | 'round'
  | 'initiative'
  | 'attack'
  | 've-loss'
  | 've-recovery'
  | 'damage'
  | 'damage-types'
  | 'armour'
  | 'manover'
  | 'formation'
  | 'mounted'
  | 'wounds'
  | 'fainting'
  | 'dying'
  | 'healing'
  | 'fall'
  | 'burn'
  | 'undead'
  | 'shot'
  | 'aiming'
  | 'dodge'
  | 'volley'
  | 'aura-duel'
  | 'level-up'

/** A page, and what this edition adds to the sentence that holds for every edition. */
export type Passage = [page: string, rule?: Phrase]

export interface Book {
  /** On GitHub, as owner/name. */
  repository: string
  commit: string
  /** A term that the edition lacks is left out. */
  terms: Partial<Record<TermId, Passage>>
  /** So is a rule. The phrases may use the parameters of `lookup/figures.ts`. */
  rules: Partial<Record<RuleId, Passage>>
  attributes: Record<AttributeId, Passage>
}
