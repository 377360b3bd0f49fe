// What one edition of the game is. A different number is a table; a different procedure is a function.
import type { NameIndex } from '../core/names'
import type { Phrase } from '../core/phrase'
import type { AttributeId } from './attributes'
import type { Book } from './book'
import type { Armoury } from './catalog/armoury'
import type { Catalog } from './catalog/catalog'
import type { CombatValue } from './character/base-values'
import type { CharacterContext } from './character/knowledge'
import type { Magic } from './character/magic'
import type { CheckRules } from './checks/check-rules'
import type { Effect } from './effects/schema'
import type { Status } from './effects/status'
import type { FightRules } from './fight/catalog/rules'
import type { StarterValues } from './creatures/starters'
import type { HealthRules } from './health/life'
import type { CastingRules } from './magic/casting-rules'
import type { ArmsRules } from './melee/weapon'
import type { Options, RuleOption } from './options'
import type { Findings } from './problems/problem'
import type { ShotRules } from './ranged/shot'
import type { Sample } from './sample-party'
import type { SzilankRules } from './szilank/szilank'
import type { Situation } from './table/situations'
import type { TermSource } from './terms'
import type { WebBuilder } from './web-builder'

export interface Edition {
  id: string
  book: Book
  catalog: Catalog
  tables: Tables
  armoury: Armoury
  options: Record<string, RuleOption>
  arms: ArmsRules
  health: HealthRules
  checks: CheckRules
  shots: ShotRules
  fights: FightRules
  statuses: NameIndex<Status>
  /** The statuses that follow from what a character is, such as blindness. */
  lastingEffects?(context: CharacterContext): Effect[]
  magic(context: CharacterContext): Magic
  casting: CastingRules
  /** Beyond those that every edition has. */
  findings(context: CharacterContext): Findings
  initiative: { faces: number; rollsTopFaceAgain: boolean }
  situations: Situation[]
  samples: Sample[]
  creatures: StarterValues
  hints: Record<Hint, Phrase>
  webBuilder?: WebBuilder
}

export interface Tables {
  defaultRace: string
  /** The whole price of levels 0 to 15. */
  skillCosts(options: Options): number[]
  kpPerModifierPoint: number
  /** Whether a handicap's KP may buy primer knowledge. */
  handicapsArePrimer: boolean
  /** A Kultúrkör or Helyismeret beyond the free ones costs KP; otherwise it is a problem. */
  sellsExtraPicks: boolean
  attributeGrant: { source: TermSource; everyLevels: number; points: number }
  /** What a fok or a harcmodor's level adds to the HM limit, what else counts, and how far TÉ and VÉ may be apart. */
  hm: { perStep: number; countsMesterfegyver: boolean; otherSkills: string[]; gap(level: number): number }
  cmPerLevel: number
  /** What no level-up may raise or bring, besides handicaps and a tradition. */
  atCreationOnly: { attributes: AttributeId[]; fortelyok: string[] }
  constants: Record<CombatValue | 'harckeret', number>
  /** How many times an attribute counts in TÉ, VÉ and CÉ. */
  attributeWeight: number
  /** Whether a weapon has a KÉ of its own. */
  weaponsHaveKe: boolean
  harcmodor(level: number, value: CombatValue): number
  /** For each fok. */
  mesterfegyver: Partial<Record<CombatValue | 'sp', number>>
  quality(quality: number, value: CombatValue | 'sp'): number
  manoverPoints: { factor: number; most: number }
  /** What two weapons add to Harckeret, by fok of Kétkezes harc. */
  pairHarckeret: number[]
  szilank: SzilankRules
}

/** The explanations whose numbers or words are an edition's own. */
export type Hint =
  | 'bare'
  | 'curved'
  | 'edition'
  | 'extenders'
  | 'healing'
  | 'initiative'
  | 'levelUp'
  | 'links'
  | 'load'
  | 'magic'
  | 'mgt'
  | 'noMagic'
  | 'physical'
  | 'snap'
  | 'substitute'
