// A character is its choices; everything else is derived. Optional keys are left out when unused.
import { z } from 'zod'
import { keeping, line, list, prose, uid, uuid, whole } from '../../core/fields'
import { keysOf, tableOf } from '../../core/keys'
import { onceFor } from '../../core/once'
import { AIMING_ATTRIBUTES, ATTRIBUTES } from '../attributes'
import { METAL_NAMES, PIECES, SHIELDS, SHIELD_PLACES } from '../catalog/armoury'
import { CHARACTER_KINDS, COINS, DAMAGE_TYPES, HATTER_KINDS, ITEM_SIZES, WEAPON_KINDS } from '../catalog/vocabulary'
import { statBlockSchema } from '../creatures/schema'
import type { Edition } from '../edition'
import { woundsSchema } from '../health/schema'
import { asSzfera } from '../magic/szferak'
import { SCALES } from '../scales'

/** The name and category are kept beside the id, so the entry outlives a house rule that is removed. */
const named = { id: line.default(''), name: line.default('') }

const skillEntry = keeping({
  ...named,
  subject: line.optional(),
  level: whole(SCALES.skill),
  category: line.optional(),
})

const fortelyEntry = keeping({
  ...named,
  subject: line.optional(),
  fok: whole(SCALES.fok).default(1),
  gift: z.boolean().optional(),
  /** Marks the Nyelvismeret that is the mother tongue. */
  native: z.boolean().optional(),
  category: line.optional(),
  note: line.optional(),
})

const weaponValue = whole(SCALES.weaponValue).optional()
export const customWeaponShape = ({ catalog: { harcmodorok } }: Edition) => ({
  attribute: z.enum(AIMING_ATTRIBUTES).optional(),
  category: line.optional(),
  stats: keeping({
    harcmodor: z.enum([...harcmodorok.melee, ...harcmodorok.ranged]).optional(),
    ke: weaponValue,
    te: weaponValue,
    ve: weaponValue,
    ce: weaponValue,
    sp: weaponValue,
    atutes: weaponValue,
    damage: z.enum(DAMAGE_TYPES).optional(),
    oszto: whole(SCALES.oszto).optional(),
    range: whole(SCALES.metres).optional(),
    speed: whole(SCALES.speed).optional(),
    blade: z.number().min(SCALES.blade.min).max(SCALES.blade.max).multipleOf(0.5).optional(),
    twoHanded: z.boolean().optional(),
  }).optional(),
})

export const weaponEntryOf = (edition: Edition) =>
  keeping({
    uid,
    ...named,
    kind: z.enum(WEAPON_KINDS),
    mesterfegyver: whole(SCALES.fok).default(0),
    quality: whole(SCALES.weaponQuality).default(0),
    ...customWeaponShape(edition),
    /** The Erő that a bow was built for. */
    builtForEro: whole(SCALES.builtForEro).optional(),
    /** A másfélkezes weapon wielded in one hand. */
    oneHanded: z.boolean().optional(),
    /** Whether the bearer has the training or descent that a special weapon asks for, if not as the sheet suggests. */
    qualified: z.boolean().optional(),
    /** Marks the two weapons that are wielded together. */
    hand: z.enum(['main', 'off']).optional(),
  })

const plainArmourOf = ({ armoury }: Edition) =>
  keeping({
    name: line.default(''),
    structure: z.enum(keysOf(armoury.structures)),
    metal: z.enum(keysOf(METAL_NAMES)).default('acel'),
    quality: whole(SCALES.armourQuality).default(0),
    workmanship: z.enum(keysOf(armoury.workmanships)).default('atlagos'),
    pieces: z.array(z.enum(keysOf(PIECES))).default(['mellvert']),
    worn: z.boolean().default(true),
  })

export type Armour = z.infer<ReturnType<typeof plainArmourOf>> & { fit?: string; damage?: number }

export function armourSchema(edition: Edition): z.ZodType<Armour> {
  const fits = keysOf(edition.armoury.fits ?? {})
  const [best] = fits
  if (best === undefined) return plainArmourOf(edition)
  return plainArmourOf(edition).extend({
    fit: z.enum(fits).default(best),
    damage: whole(SCALES.armourDamage).default(0),
  })
}

const shield = keeping({ size: z.enum(keysOf(SHIELDS)), place: z.enum(SHIELD_PLACES).default('hand') })

const attributes = keeping(tableOf(ATTRIBUTES, () => whole(SCALES.attribute).default(0))).prefault({})
const points = whole(SCALES.modifierPoints).default(0)

/** What KP and attribute points were spent on, at a level. */
const buildShape = (edition: Edition) => ({
  level: whole(SCALES.level).default(1),
  attributes,
  hm: keeping({ te: points, ve: points }).prefault({}),
  cm: points,
  skills: list(skillEntry.overwrite((entry) => asSzfera(edition.catalog, entry))),
  fortelyok: list(fortelyEntry),
  weapons: list(weaponEntryOf(edition)),
  /** The weapons that are mastered but not carried. */
  masteries: list(weaponEntryOf(edition)).unwrap().optional(),
})
const buildOf = (edition: Edition) => keeping(buildShape(edition))

const formula = keeping({
  /** The skill's name. */
  arkanum: line,
  strength: whole(SCALES.formula).default(1),
  complexity: whole(SCALES.formula).default(1),
})
const ownSpell = keeping({
  uid,
  name: line.default(''),
  formulas: z.array(formula).min(SCALES.formulas.min).max(SCALES.formulas.max),
  /** The id of the Metódus fortély that it is cast with. */
  method: line.optional(),
})
const caster = keeping({
  godAttribute: z.enum(ATTRIBUTES).optional(),
  kegy: whole(SCALES.kegy).optional(),
  castingAttribute: z.enum(ATTRIBUTES).optional(),
  spells: list(ownSpell).unwrap().optional(),
  /** The empty Rekeszek by their place, 0 being the highest, so that they stay empty when the Tradíció rises. */
  spentSlots: z.array(z.int().min(0).max(2)).max(3).optional(),
})

const MAX_PORTRAIT_LENGTH = 2_000_000

const characterOf = (edition: Edition) =>
  keeping({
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
    size: whole(SCALES.size).optional(),
    armour: armourSchema(edition).optional(),
    shield: shield.optional(),
    /** A player may choose not to fight with Harci akrobatika. */
    withoutAcrobatics: z.boolean().optional(),
    hatterek: list(keeping({ uid, ...named, category: z.enum(HATTER_KINDS).default('leiro'), note: line.optional() })),
    equipment: list(
      keeping({
        uid,
        name: line,
        size: z.enum(ITEM_SIZES).default('small'),
        count: whole(SCALES.count).default(1),
        note: line.optional(),
      }),
    ),
    money: keeping(tableOf(COINS, () => whole(SCALES.coins).default(0))).prefault({}),
    szilank: whole(SCALES.szilank).default(1),
    wounds: woundsSchema.prefault({}),
    caster: caster.optional(),
    party: line.default(''),
    /** The scene that an NJK appears in. */
    scene: line.optional(),
    tags: list(line),
    archived: z.boolean().default(false),
    description: prose.default(''),
    notes: prose.default(''),
    kmNotes: prose.default(''),
    /** A waiver holds for the `breach` that the KM saw; one without it, while the problem is no worse than `excess`. */
    waivers: list(
      keeping({ problem: prose, breach: prose.optional(), excess: z.number().default(0), reason: line.default('') }),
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
export const characterSchema = onceFor(characterOf)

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
