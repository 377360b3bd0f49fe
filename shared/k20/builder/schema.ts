// The builder's character under its own keys, so that a refusal names what the player can find in the file.
import { z } from 'zod'
import { objectWithExtras, line, list, prose, intInScale } from '../../core/fields'
import { keysOf, recordFromKeys } from '../../core/keys'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '../../game/attributes'
import { SCALES } from '../../game/scales'

export const SCHEMA_VERSION = 2
export const BACKUP_VERSION = 1

// Our ids by the builder's words.
export const STRUCTURES = {
  posztó: 'poszto',
  fegyverkabát: 'fegyverkabat',
  bőr: 'bor',
  'lánc/sodrony': 'lanc',
  pikkely: 'pikkely',
  lemez: 'lemez',
} as const
export const METALS = {
  acél: 'acel',
  bronz: 'bronz',
  abbitacél: 'abbitacel',
  mithrill: 'mithrill',
  lunír: 'lunir',
} as const
export const WORKMANSHIPS = { pocsék: 'pocsek', átlagos: 'atlagos', mestermunka: 'mestermunka' } as const
export const FITS = { passzol: 'passzol', 'nem passzol': 'nem-passzol', borzalmas: 'borzalmas' } as const
export const SHIELD_SIZES = { kis: 'kis', közepes: 'kozepes', nagy: 'nagy' } as const

/** `végtagvédettség` is only a count, which fills these in order. */
export const LIMBS = ['felkar', 'alkar', 'comb', 'labszar'] as const
export const USUAL_METAL = 'acél'
export const BUILDER_COMMON_TONGUE = 'Közös (pyarroni)'
export const NO_ARMOUR = {
  alap: '',
  név: '',
  fémalapanyag: '',
  idea: 0,
  kidolgozottság: 'átlagos',
  sisak: false,
  végtagvédettség: 0,
  méret_illeszkedés: 'passzol',
  rongálódás: 0,
}
/** What `aktív_fegyver_index` has for the two weapons that need no row. */
export const FIST_INDEX = -1
export const SHIELD_INDEX = -2
/** The `spec_típus` of a Szabad fortély that the player made up. */
export const MADE_UP = 'egyedi'

export const attributeKey = (id: AttributeId): string => ATTRIBUTE_NAMES[id].toLowerCase()

const name = line.min(1)
const text = line.default('')
const story = prose.default('')
const flag = z.boolean().default(false)
const points = intInScale(SCALES.modifierPoints).default(0)
const wordOf = <Word extends string>(table: Record<Word, string>): z.ZodEnum<{ [Key in Word]: Key }> =>
  z.enum(keysOf(table))

const fortely = objectWithExtras({
  név: name,
  fok: intInScale(SCALES.fok),
  spec_típus: text,
  spec_elem: text,
  kiérdemelt: flag,
  kiterjeszti: list(line),
})

const armour = objectWithExtras({
  alap: wordOf(STRUCTURES).optional(),
  név: text,
  fémalapanyag: wordOf(METALS).optional(),
  idea: intInScale(SCALES.armourQuality).default(0),
  kidolgozottság: wordOf(WORKMANSHIPS).default('átlagos'),
  sisak: flag,
  végtagvédettség: intInScale({ min: 0, max: LIMBS.length }).default(0),
  méret_illeszkedés: wordOf(FITS).default('passzol'),
  rongálódás: intInScale(SCALES.armourDamage).default(0),
})

const session = objectWithExtras({
  szilánk: intInScale(SCALES.szilank).default(1),
  vé_csökkenés: intInScale(SCALES.wounds).default(0),
  sebzések: z
    .array(objectWithExtras({ típus: z.enum(['S', 'V', 'Z', 'FP']) }))
    .max(SCALES.wounds.max)
    .default(() => []),
  aktív_fegyver_index: z.int().default(0),
  aktív_fegyver_bal_index: z.int().default(-1),
  aktív_távfegyver_index: z.int().optional(),
  kétkezes_harc: flag,
  aktív_pajzs: flag,
  aktív_páncél: z.boolean().default(true),
  harci_akrobatika: flag,
  fegyverfogás: z.enum(['egyfegyveres', 'fegyver_pajzs', 'fegyver_hárító', 'kétkezes']).default('egyfegyveres'),
})

export const builderSchema = objectWithExtras({
  schema_version: z.int().min(SCHEMA_VERSION),
  uid: text,
  név: line,
  becenév: text,
  jk: z.boolean().default(true),
  játékos: text,
  tsz: intInScale(SCALES.level),
  leírás: story,
  kor: z.number().optional(),
  anyanyelv: text,
  vallás: text,
  tulajdonságok: objectWithExtras(recordFromKeys(ATTRIBUTES.map(attributeKey), () => intInScale(SCALES.attribute))),
  HM_TÉ: points,
  HM_VÉ: points,
  CM: points,
  képzettségek: list(objectWithExtras({ név: name, szint: intInScale(SCALES.skill) })),
  fortélyok: list(fortely),
  fortélyok_speciális: objectWithExtras({
    analfabéta: flag,
    apró_méretű_lény: flag,
    tartós_sérülés_fok: intInScale(SCALES.fok).default(0),
    vakság: flag,
    süketség: flag,
  }).prefault({}),
  hátterek: objectWithExtras({ faj: text, leíró: list(name), karma: list(name) }).prefault({}),
  fegyverek: list(
    objectWithExtras({
      alap: name,
      név: text,
      anyag: line.default(USUAL_METAL),
      idea: intInScale(SCALES.weaponQuality).default(0),
    }),
  ),
  távfegyverek: list(objectWithExtras({ alap: name })),
  páncél: armour.prefault({}),
  pajzs: objectWithExtras({ méret: wordOf(SHIELD_SIZES).optional() }).prefault({}),
  felszerelés: objectWithExtras({
    nagy_tárgyak: list(objectWithExtras({ név: line, MGT: intInScale({ min: 0, max: 2 }) })),
  }).prefault({}),
  előtörténet: objectWithExtras({
    származás_helye: story,
    szociális_érzék: story,
    külső: story,
    előtörténet: story,
  }).prefault({}),
  jegyzetek: story,
  napló: list(objectWithExtras({ dátum: story, km: story, kaland: story, események: story })),
  session: session.prefault({}),
})

export type BuilderCharacter = z.infer<typeof builderSchema>
export type BuilderFortely = z.infer<typeof fortely>
export type BuilderSession = z.infer<typeof session>

type Identity = 'uid' | 'név' | 'becenév' | 'jk' | 'játékos' | 'tsz' | 'leírás' | 'kor' | 'anyanyelv' | 'vallás'

/** A file as it is written: with every key, and the unknown ones beside the known. */
export interface WrittenBuilderFile
  extends Pick<BuilderCharacter, Identity | 'HM_TÉ' | 'HM_VÉ' | 'CM'>, Record<string, unknown> {
  tulajdonságok: Record<string, unknown>
  képzettségek: { név: string; szint: number }[]
  fortélyok: { név: string; fok: number; spec_típus: string; spec_elem: string; kiérdemelt?: boolean }[]
  hátterek: { faj: string; leíró: string[]; karma: string[] }
  fegyverek: { alap: string; név: string; anyag: string; idea: number }[]
  távfegyverek: { alap: string }[]
  páncél: typeof NO_ARMOUR
  pajzs: { méret: string }
  felszerelés: { nagy_tárgyak: { név: string; MGT: number }[] }
  előtörténet: BuilderCharacter['előtörténet']
}
