// A character is its choices; everything else is derived. Optional keys are left out when unused.
import { z } from 'zod'
import { objectWithExtras, line, list, prose, uid, uuid, intInScale } from '../../core/fields'
import { keysOf, recordFromKeys } from '../../core/keys'
import { memoize } from '../../core/memoize'
import { AIMING_ATTRIBUTES, ATTRIBUTES } from '../attributes'
import { METAL_NAMES, PIECES, SHIELDS, SHIELD_PLACES } from '../catalog/armoury'
import { CHARACTER_KINDS, COINS, DAMAGE_TYPES, HATTER_KINDS, ITEM_SIZES, WEAPON_KINDS } from '../catalog/vocabulary'
import { statBlockSchema } from '../creatures/schema'
import type { Edition } from '../edition'
import { effectSchema } from '../effects/schema'
import { withStatusId } from '../effects/status'
import { woundsSchema } from '../health/schema'
import { spellWorkShape } from '../magic/schema'
import { asSzfera } from '../magic/szferak'
import { SCALES } from '../scales'

/** The name and category are kept beside the id, so the entry outlives a house rule that is removed. */
const named = { id: line.default(''), name: line.default('') }

const skillEntry = objectWithExtras({
  ...named,
  subject: line.optional(),
  level: intInScale(SCALES.skill),
  category: line.optional(),
})

const fortelyEntry = objectWithExtras({
  ...named,
  subject: line.optional(),
  fok: intInScale(SCALES.fok).default(1),
  gift: z.boolean().optional(),
  /** Marks the Nyelvismeret that is the mother tongue. */
  native: z.boolean().optional(),
  category: line.optional(),
  note: line.optional(),
})

const weaponValue = intInScale(SCALES.weaponValue).optional()
const harcmodorOf = ({ catalog: { harcmodorok } }: Edition) => z.enum([...harcmodorok.melee, ...harcmodorok.ranged])
const customWeaponWith = (harcmodor: z.ZodType<string>) => ({
  attribute: z.enum(AIMING_ATTRIBUTES).optional(),
  category: line.optional(),
  stats: objectWithExtras({
    harcmodor: harcmodor.optional(),
    ke: weaponValue,
    te: weaponValue,
    ve: weaponValue,
    ce: weaponValue,
    sp: weaponValue,
    atutes: weaponValue,
    damage: z.enum(DAMAGE_TYPES).optional(),
    oszto: intInScale(SCALES.oszto).optional(),
    range: intInScale(SCALES.metres).optional(),
    speed: intInScale(SCALES.speed).optional(),
    blade: z.number().min(SCALES.blade.min).max(SCALES.blade.max).multipleOf(0.5).optional(),
    twoHanded: z.boolean().optional(),
  }).optional(),
})

export const customWeaponShape = (edition: Edition) => customWeaponWith(harcmodorOf(edition))

export const weaponEntryWith = (harcmodor: z.ZodType<string>) =>
  objectWithExtras({
    uid,
    ...named,
    kind: z.enum(WEAPON_KINDS),
    mesterfegyver: intInScale(SCALES.fok).default(0),
    quality: intInScale(SCALES.weaponQuality).default(0),
    ...customWeaponWith(harcmodor),
    /** K18: with one it counts as load. */
    size: z.enum(ITEM_SIZES).optional(),
    /** The Erő that a bow was built for. */
    builtForEro: intInScale(SCALES.builtForEro).optional(),
    /** A másfélkezes weapon wielded in one hand. */
    oneHanded: z.boolean().optional(),
    /** Whether the bearer has the training or descent that a special weapon asks for, if not as the sheet suggests. */
    qualified: z.boolean().optional(),
    /** Marks the two weapons that are wielded together. */
    hand: z.enum(['main', 'off']).optional(),
  })

export const weaponEntryOf = (edition: Edition) => weaponEntryWith(harcmodorOf(edition))

const plainArmourWith = (structure: z.ZodType<string>, workmanship: z.ZodType<string>) =>
  objectWithExtras({
    name: line.default(''),
    structure,
    metal: z.enum(keysOf(METAL_NAMES)).default('acel'),
    quality: intInScale(SCALES.armourQuality).default(0),
    workmanship: workmanship.default('atlagos'),
    pieces: z.array(z.enum(keysOf(PIECES))).default(['mellvert']),
    worn: z.boolean().default(true),
  })

export type Armour = z.infer<ReturnType<typeof plainArmourWith>> & { fit?: string; damage?: number }

function armourWith(edition: Edition, more: { uid?: typeof uid }): z.ZodType<Armour & { uid?: string }> {
  const { structures, workmanships, fits = {} } = edition.armoury
  const plain = plainArmourWith(z.enum(keysOf(structures)), z.enum(keysOf(workmanships))).extend(more as object)
  const [best] = keysOf(fits)
  if (best === undefined) return plain
  return plain.extend({ fit: z.enum(keysOf(fits)).default(best), damage: intInScale(SCALES.armourDamage).default(0) })
}

export const armourSchema = (edition: Edition): z.ZodType<Armour> => armourWith(edition, {})

export const armourOfAnyEdition = plainArmourWith(line, line).extend({
  uid,
  fit: line.optional(),
  damage: intInScale(SCALES.armourDamage).optional(),
})

const shield = objectWithExtras({ size: z.enum(keysOf(SHIELDS)), place: z.enum(SHIELD_PLACES).default('hand') })

export const spareShieldSchema = objectWithExtras({ uid, size: shield.shape.size })

export const itemSchema = objectWithExtras({
  uid,
  name: line,
  size: z.enum(ITEM_SIZES).default('small'),
  count: intInScale(SCALES.count).default(1),
  note: line.optional(),
})

export const moneySchema = objectWithExtras(recordFromKeys(COINS, () => intInScale(SCALES.coins).default(0)))

/** The keys of a character that looting changes. */
export const gearOfAnyEdition = z
  .object({
    weapons: list(weaponEntryWith(line)).unwrap(),
    armour: armourOfAnyEdition,
    shield,
    spareArmours: list(armourOfAnyEdition).unwrap(),
    spareShields: list(spareShieldSchema).unwrap(),
    equipment: list(itemSchema).unwrap(),
    money: moneySchema,
  })
  .partial()

const attributes = objectWithExtras(recordFromKeys(ATTRIBUTES, () => intInScale(SCALES.attribute).default(0))).prefault(
  {},
)
const points = intInScale(SCALES.modifierPoints).default(0)

/** What KP and attribute points were spent on, at a level. */
const buildShape = (edition: Edition) => ({
  level: intInScale(SCALES.level).default(1),
  attributes,
  hm: objectWithExtras({ te: points, ve: points }).prefault({}),
  cm: points,
  skills: list(skillEntry.overwrite((entry) => asSzfera(edition.catalog, entry))),
  fortelyok: list(fortelyEntry),
  weapons: list(weaponEntryOf(edition)),
  /** The weapons that are mastered but not carried. */
  masteries: list(weaponEntryOf(edition)).unwrap().optional(),
})
const buildOf = (edition: Edition) => objectWithExtras(buildShape(edition))

const formula = objectWithExtras({
  /** The skill's name. */
  arkanum: line,
  strength: intInScale(SCALES.formula).default(1),
  complexity: intInScale(SCALES.formula).default(1),
})
const ownSpell = objectWithExtras({
  uid,
  name: line.default(''),
  formulas: z.array(formula).min(SCALES.formulas.min).max(SCALES.formulas.max),
  /** The id of the Metódus fortély that it is cast with. */
  method: line.optional(),
  ...spellWorkShape,
})
const caster = objectWithExtras({
  godAttribute: z.enum(ATTRIBUTES).optional(),
  kegy: intInScale(SCALES.kegy).optional(),
  castingAttribute: z.enum(ATTRIBUTES).optional(),
  spells: list(ownSpell).unwrap().optional(),
  /** The empty Rekeszek by their place, 0 being the highest, so that they stay empty when the Tradíció rises. */
  spentSlots: z.array(z.int().min(0).max(2)).max(3).optional(),
  /** How long the next Rekesz has been refilling. */
  slotMinutes: intInScale(SCALES.minute).optional(),
})

const MAX_PORTRAIT_LENGTH = 2_000_000

const characterOf = (edition: Edition) =>
  objectWithExtras({
    edition: z.literal(edition.id).default(edition.id),
    id: uuid,
    name: line,
    kind: z.enum(CHARACTER_KINDS).default('jk'),
    player: line.default(''),
    /** A catalog id, or the name of a race that the book does not have. */
    race: line.default(edition.tables.defaultRace),
    ...buildShape(edition),
    /** Makes it a creature: these values stand in place of those that its build would give. */
    creature: statBlockSchema.optional(),
    /** From 1 to 7, where it is not that of the race. */
    size: intInScale(SCALES.size).optional(),
    armour: armourSchema(edition).optional(),
    shield: shield.optional(),
    /** Carried besides the armour and the shield above. */
    spareArmours: list(armourWith(edition, { uid })).unwrap().optional(),
    spareShields: list(spareShieldSchema).unwrap().optional(),
    /** A player may choose not to fight with Harci akrobatika. */
    withoutAcrobatics: z.boolean().optional(),
    hatterek: list(
      objectWithExtras({ uid, ...named, category: z.enum(HATTER_KINDS).default('leiro'), note: line.optional() }),
    ),
    equipment: list(itemSchema),
    money: moneySchema.prefault({}),
    szilank: intInScale(SCALES.szilank).default(1),
    /** When this evening's one reroll was used. */
    rerolledAt: z.iso.datetime().optional(),
    wounds: woundsSchema.prefault({}),
    effects: list(effectSchema.overwrite((effect) => withStatusId(edition.statuses, effect))),
    caster: caster.optional(),
    party: line.default(''),
    /** In a file, the scene that an NJK appears in. Storing it puts the character in that scene's `cast` instead. */
    scene: line.optional(),
    tags: list(line),
    archived: z.boolean().default(false),
    description: prose.default(''),
    notes: prose.default(''),
    kmNotes: prose.default(''),
    /** A waiver holds for the `breach` that the KM saw; one without it, while the problem is no worse than `excess`. */
    waivers: list(
      objectWithExtras({
        problem: prose,
        breach: prose.optional(),
        excess: z.number().default(0),
        reason: line.default(''),
      }),
    ),
    /** The build as it stood before each level-up; the ledger is their differences. */
    milestones: list(buildOf(edition)),
    portrait: z
      .string()
      .max(MAX_PORTRAIT_LENGTH)
      .regex(/^data:image\/(png|jpeg);base64,[A-Za-z0-9+/]+=*$/)
      .optional(),
  })

/** One type; an edition gives the schema its armour, harcmodorok and default race. */
export const characterSchema = memoize(characterOf)

export type Character = z.infer<ReturnType<typeof characterOf>>
export type Build = z.infer<ReturnType<typeof buildOf>>
export type SkillEntry = z.infer<typeof skillEntry>
export type FortelyEntry = z.infer<typeof fortelyEntry>
export type WeaponEntry = z.infer<ReturnType<typeof weaponEntryOf>>
export type CustomWeapon = Pick<WeaponEntry, keyof ReturnType<typeof customWeaponShape>>
export type Wounds = Character['wounds']
export type Caster = z.infer<typeof caster>
export type OwnSpell = z.infer<typeof ownSpell>
export type Formula = z.infer<typeof formula>
