// What a conversion reports. It holds no edition's data, so the window may import it statically.
import type { Phrase } from '../core/phrase'
import type { Params } from '../core/text'
import type { Character } from '../game/character/schema'
import type { HouseRules } from '../game/house-rules'
import type { Problem } from '../game/problems/problem'
import type { Scene } from '../game/scenes/schema'
import type { CampaignTable } from '../game/table/schema'

/** The order in which a review lists them. */
export const CHANGE_KINDS = ['lost', 'suggested', 'adjusted', 'renamed'] as const
type ChangeKind = (typeof CHANGE_KINDS)[number]

const KINDS = {
  'skill-dropped': 'lost',
  'fortely-dropped': 'lost',
  'grant-ended': 'lost',
  'craft-dropped': 'lost',
  'option-dropped': 'lost',
  'link-dropped': 'lost',
  'pin-dropped': 'lost',
  'situation-dropped': 'lost',
  'situation-trimmed': 'lost',
  'archetype-trimmed': 'lost',
  'race-assumed': 'suggested',
  'everyone-reads': 'suggested',
  'bows-only': 'suggested',
  'spell-range': 'suggested',
  'points-divided': 'adjusted',
  'craft-merged': 'adjusted',
  'craft-added': 'adjusted',
  'fok-changed': 'adjusted',
  'now-paid': 'adjusted',
  'rigid-armour-only': 'adjusted',
  'now-in-book': 'adjusted',
  'quality-divided': 'adjusted',
  'weapon-rescaled': 'adjusted',
  'creature-rescaled': 'adjusted',
  'strength-lowered': 'adjusted',
  'amount-rescaled': 'adjusted',
  'attribute-dropped': 'adjusted',
  'armour-changed': 'adjusted',
  'wounds-cleared': 'adjusted',
  'effects-cleared': 'adjusted',
  'milestones-cleared': 'adjusted',
  'waivers-cleared': 'adjusted',
  'house-rules-cleared': 'adjusted',
  'initiative-cleared': 'adjusted',
  'encounters-cleared': 'adjusted',
  renamed: 'renamed',
} as const satisfies Record<string, ChangeKind>
export type ChangeCode = keyof typeof KINDS

/** Something that the copy gets only if the reviewer picks it. */
export interface Successor {
  /** What `Choices` holds of it. */
  key: string
  kind: 'race' | 'skill' | 'fortely' | 'weapon'
  id: string
  name: string
  subject?: string
  /** A skill's level or a fortély's fok. */
  value: number
}

/** The keys of the successors picked. One that is not on offer is ignored. */
export type SuccessorChoices = readonly string[]

export interface ConversionChange {
  code: ChangeCode
  /** `name` is what the original called the thing. */
  params: Params
  /** The name of a thing that has one in each language. */
  label?: Phrase
  successors: Successor[]
}

export const conversionChange = (
  code: ChangeCode,
  params: Params = {},
  successors: Successor[] = [],
): ConversionChange => ({
  code,
  params,
  successors,
})

export const changesOfKind = (changes: ConversionChange[], kind: ChangeKind): ConversionChange[] =>
  changes.filter(({ code }) => KINDS[code] === kind)

/** Sorted by kind, and without the repeats that two daggers would give. */
export function inReviewOrder(changes: ConversionChange[]): ConversionChange[] {
  const isLoss = (each: ConversionChange): boolean => KINDS[each.code] === 'lost'
  const distinct = new Map(changes.map((each, index) => [isLoss(each) ? index : JSON.stringify(each), each]))
  return CHANGE_KINDS.flatMap((kind) => changesOfKind([...distinct.values()], kind))
}

export interface KeyValue {
  id: 'kp' | 'primerKp' | 'attributePoints' | 'ep' | 'aura' | 'ke' | 'te' | 've' | 'ce'
  /** Its name in the copy, where the value is a weapon's. */
  weapon?: string
  before: number
  after: number
}

export interface ConvertedCharacter {
  /** The original's edition. */
  from: string
  character: Character
  changes: ConversionChange[]
  /** How many more KP the copy has left than the original; below 0 when it has fewer. */
  kpFreed: number
  values: KeyValue[]
  /** The copy's. */
  problems: Problem[]
}

export interface ConvertedCampaign {
  houseRules: HouseRules
  table: CampaignTable
  /** Their casts still have the originals' ids. */
  scenes: Scene[]
  changes: ConversionChange[]
}
