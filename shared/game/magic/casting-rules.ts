// How an edition's casting differs.
import type { Phrase } from '../../core/phrase'
import type { CharacterContext } from '../character/knowledge'
import type { Magic } from '../character/magic'
import type { OwnSpell } from '../character/schema'
import type { Breakdown, Terms } from '../terms'
import type { AimedForm } from './schema'

export type CasterContext = CharacterContext & { magic: Magic }

/** A circumstance of one casting. Steps of Előny move a mage's checks, and an amount the Akarat. */
export interface CastingChoice {
  id: 'source' | 'time' | 'reach'
  /** The first is the usual one. */
  options: { name: string; amount?: number; advantage?: number }[]
}

export interface SpellForm {
  name: string
  ce: number
  /** The most that it adds to the damage die. */
  mostSp?: number
  /** It flies, and weakens on the way. */
  isMissile: boolean
}

/** A die, multiplied, gives the metres by which lightning misses its spot. */
interface Scatter {
  faces: number
  times: number
}

export interface CastingRules {
  priestLevel(context: CharacterContext): number
  priestWill(magician: CasterContext): Breakdown
  /** Whether the god's attribute counts in it. */
  hasGodAttribute: boolean
  /** The die that is added to the Akarat. */
  willDie?: number
  /** Whether Erősség is a check; otherwise it is capped, and takes a Rekesz. */
  rollsStrength: boolean
  /** What the make of a mage's spell does to its checks and to its Akarat. */
  spellTerms(context: CharacterContext, spell: OwnSpell): { checks: Terms; will: Terms }
  choices: CastingChoice[]
  /** The Komplexitás of each target beyond the first, where a spell may have several. */
  furtherTarget?: number
  /** What a missed Aura roll does to the Akarat; without it the spell is lost. */
  missedAuraRoll?: number
  /** Whether a target may roll for a higher resistance. */
  targetRolls: boolean
  /** What follows a check missed by 1, 2 and so on; the last holds beyond. */
  misses: Phrase[]
  /** Where spells are aimed: the weapon that stands for them at each fok of a fortély, and the forms. */
  aiming?: { fortely: string; weapons: string[]; forms: Record<AimedForm, SpellForm> }
  /** Of Villámcsapás below Kisszféra 8. */
  widestScatter: Scatter
}
