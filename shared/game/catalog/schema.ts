import { z } from 'zod'
import type { Tree } from '../../core/requirements'
import { AIMING_ATTRIBUTES, ATTRIBUTES } from '../attributes'
import { DAMAGE_TYPES, FORTELY_GROUPS, HATTER_KINDS, LINK_KINDS, SKILL_GROUPS } from './vocabulary'

const id = z.string().regex(/^[a-z]+(-[a-z]+)*$/)
const text = z.strictObject({ hu: z.string().min(1), en: z.string().min(1) })
const attribute = z.enum(ATTRIBUTES)
const entry = z.strictObject({
  id,
  name: z.string().min(1),
  aliases: z.array(z.string()),
  /** The path of the book's page under `md/`, less its extension. */
  page: z.string().min(1),
  description: text,
})

const condition = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('attribute'), id: attribute, min: z.int() }),
  z.strictObject({ type: z.literal('skill'), id, min: z.int() }),
  z.strictObject({ type: z.literal('fortely'), id, min: z.int() }),
  z.strictObject({ type: z.literal('without'), id }),
  z.strictObject({ type: z.literal('race'), ids: z.array(id) }),
  z.strictObject({ type: z.literal('tradition'), ids: z.array(id).optional(), min: z.int() }),
  z.strictObject({ type: z.literal('level'), min: z.int() }),
  /** What no number can express: shown, never checked. */
  z.strictObject({ type: z.literal('note'), text }),
])
export type Condition = z.infer<typeof condition>
export type Requirement = Tree<Condition>
const requirement: z.ZodType<Requirement> = z.lazy(() =>
  z.union([condition, z.strictObject({ type: z.enum(['any', 'all']), of: z.array(requirement) })]),
)
const needs = z.array(requirement)

export const skillSchema = entry.extend({
  group: z.enum(SKILL_GROUPS),
  primer: z.boolean(),
  rollable: z.boolean(),
  repeatable: z.boolean(),
  harcmodor: z.enum(['melee', 'ranged']).optional(),
  /** Those usually rolled with it, the likeliest first. */
  attributes: z.array(attribute),
  requirements: z.array(z.strictObject({ level: z.int(), needs })),
})

/** A derived value, or an attribute for the checks that the KM calls the fortély to. */
const bonusTarget = z.enum(['ke', 'harckeret', 'sfe', 'keret', 'astral', 'mental', 'poison', ...ATTRIBUTES])
export type BonusTarget = z.infer<typeof bonusTarget>
/** The total at fok 1, 2, and so on. */
const byFok = z.array(z.int()).min(1)

export const fortelySchema = entry.extend({
  group: z.enum(FORTELY_GROUPS),
  repeatable: z.boolean(),
  /** A handicap's KP for each fok. */
  grantsKp: z.int().optional(),
  /** It is free from this level of a tradition that casts spells. */
  freeWithTradition: z.int().optional(),
  bonuses: z.array(z.strictObject({ to: bonusTarget, amounts: byFok })).optional(),
  foks: z.array(z.strictObject({ needs, effect: text.optional() })).min(1),
})

export const linkSchema = z.strictObject({
  skill: id,
  fortely: id,
  kind: z.enum(LINK_KINDS),
  bonus: byFok.optional(),
  page: z.string().optional(),
})

export const traditionSchema = entry.extend({
  kind: z.enum(['magic', 'priestly', 'mental']),
  needs,
  /** Present if it is followed in a god's name; empty where the book lists none. */
  gods: z.array(z.string()).optional(),
  /** A skill that comes with it, this many levels behind; level with it once the tradition `evenWith` casts. */
  grants: z.strictObject({ skill: id, behind: z.int(), evenWith: id.optional() }).optional(),
})

/** A priest's spell. */
export const spellSchema = entry.extend({
  /** The skills that it needs; of each inner list the best one serves. The Mágia szféra is the Tradíció. */
  szferak: z.array(z.array(id).min(1)).min(1),
  /** A skill that the Kisszféra cannot exceed. */
  cappedBy: id.optional(),
  /** Only this god's priests have it. */
  god: z.string().optional(),
  times: z.array(z.enum(['harci', 'fenntartott', 'nyugalmi', 'ceremonialis'])).min(1),
  ranges: z.array(z.enum(['self', 'touch', 'near', 'crowd', 'weather'])).min(1),
  /** Several priests may cast it together. */
  group: z.boolean().optional(),
  /** The book has left most of it blank. */
  draft: z.boolean().optional(),
  resistance: z.enum(['astral', 'mental']).optional(),
  /** Rising. One without an effect is blank in the book; one that `adds` leaves the earlier effect standing. */
  steps: z.array(z.strictObject({ level: z.int(), adds: z.boolean().optional(), effect: text.optional() })).min(1),
  /** The {n} of the effects, from the Kisszféra. */
  figure: z.strictObject({ base: z.int(), perLevel: z.int() }).optional(),
})

export const subjectSchema = entry.pick({ name: true, aliases: true, description: true })

export const raceSchema = entry.extend({
  limits: z.partialRecord(attribute, z.tuple([z.int(), z.int()])),
  /** The highest fok of each Érzék fortély that the race may take. */
  senses: z.record(id, z.int()),
})

const weapon = entry.extend({
  ke: z.int().optional(),
  harcmodor: id,
  maxEroBonus: z.int().optional(),
  speed: z.int().nullable(),
  sp: z.int().nullable(),
  damage: z.array(z.enum(DAMAGE_TYPES)),
  atutes: z.int(),
  hands: z.literal([1, 2]),
  needs,
})

export const rangedWeaponSchema = weapon.extend({
  type: z.enum(['thrown', 'bow', 'blowpipe', 'crossbow', 'spell']),
  attribute: z.enum(AIMING_ATTRIBUTES).optional(),
  ce: z.int(),
  oszto: z.int().min(1),
  range: z.int().nullable(),
  rangePerEro: z.int(),
  /** In rounds. */
  reload: z.int().optional(),
  traits: z.array(z.enum(['double-sfe', 'needle'])).optional(),
  /** Its values for anyone but its maker, or but one race. */
  unqualified: z
    .strictObject({ oszto: z.int().optional(), atutes: z.int().optional(), unlessRace: z.string().optional() })
    .optional(),
})

export const meleeWeaponSchema = weapon.extend({
  te: z.int(),
  ve: z.int(),
  blade: z.number(),
  traits: z.array(z.enum(['curved', 'kf', 'parrying', 'no-ero', 'fp', 'shield', 'double-sfe', 'mounted', 'ambush'])),
  /** A másfélkezes weapon's values in one hand. */
  oneHanded: weapon
    .pick({ ke: true, sp: true, atutes: true, maxEroBonus: true })
    .extend({ te: z.int(), ve: z.int() })
    .optional(),
  /** The weapon whose KÉ, TÉ and VÉ it has without its training. */
  unqualified: z.strictObject({ as: id }).optional(),
  /** What each point of Erő below `ero` adds. */
  tooWeak: z.strictObject({ ero: z.int(), ke: z.int(), te: z.int(), ve: z.int(), sp: z.int() }).optional(),
  /** The blows whose SP is not the table's; `armoured` narrows one to targets in armour. */
  otherSp: z
    .array(z.strictObject({ damage: z.enum(DAMAGE_TYPES), armoured: z.boolean().optional(), sp: z.int() }))
    .optional(),
})

export const hatterSchema = entry.extend({ kind: z.enum(HATTER_KINDS), description: text.optional() })

export type Skill = z.infer<typeof skillSchema>
export type Fortely = z.infer<typeof fortelySchema>
export type Link = z.infer<typeof linkSchema>
export type Tradition = z.infer<typeof traditionSchema>
export type Spell = z.infer<typeof spellSchema>
export type Subject = z.infer<typeof subjectSchema>
export type Race = z.infer<typeof raceSchema>
export type RangedWeapon = z.infer<typeof rangedWeaponSchema>
export type MeleeWeapon = z.infer<typeof meleeWeaponSchema>
export type Hatter = z.infer<typeof hatterSchema>
