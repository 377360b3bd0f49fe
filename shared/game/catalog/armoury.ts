// What an edition's armour, shields and custom weapons are made of.
import type { AimingAttribute } from '../attributes'
import type { RangedWeapon } from './schema'

export type SfeType = 'S' | 'V' | 'Z' | 'physical' | 'energy'

type Stiffness = 'soft' | 'flexible-metal' | 'rigid-metal'

export const METAL_NAMES = {
  acel: 'Acél',
  bronz: 'Bronz',
  abbitacel: 'Abbitacél',
  mithrill: 'Mithrill',
  lunir: 'Lunír',
}

/** 069_04; cover is in per cent of the body. */
export const PIECES = {
  mellvert: { name: 'Mellvért', cover: 50 },
  sisak: { name: 'Sisak', cover: 10 },
  felkar: { name: 'Felkar', cover: 10 },
  alkar: { name: 'Alkar', cover: 10 },
  comb: { name: 'Comb', cover: 10 },
  labszar: { name: 'Lábszár', cover: 10 },
}

/** With the Erő that each takes. */
export const SHIELDS = {
  kis: { name: 'Kis pajzs', ero: -5 },
  kozepes: { name: 'Közepes pajzs', ero: 1 },
  nagy: { name: 'Nagy pajzs', ero: 2 },
}
export const SHIELD_PLACES = ['hand', 'back'] as const

export const RANGED_CATEGORIES = ['hajito-szalfegyver', 'apro-hajitofegyver', 'ij', 'nyilpuska'] as const
export type RangedCategory = (typeof RANGED_CATEGORIES)[number]

export interface Structure {
  name: string
  sfe: Partial<Record<SfeType, number>>
  /** How far material quality may move the SFÉ, either way. */
  qualityRange: number
  mgt: number
  /** 1 is an average leather mellvért. */
  price: number
  stiffness: Stiffness
}

export interface Armoury {
  sfeTypes: SfeType[]
  structures: Record<string, Structure>
  /** The price is a factor; a metal that is not for sale has none. */
  metals: Record<keyof typeof METAL_NAMES, { sfe: number; mgt: number; price?: number }>
  workmanships: Record<string, { name: string; mgt: Record<Stiffness, number>; price: number }>
  /** How well a suit fits, the best first. An edition that has these also counts damage to armour. */
  fits?: Record<string, { name: string; mgt: number }>
  /** What a ranged weapon may be aimed with. */
  aimingAttributes: AimingAttribute[]
  /** What a custom ranged weapon starts from. */
  rangedCategories: Record<
    RangedCategory,
    Pick<RangedWeapon, 'harcmodor' | 'type' | 'ce' | 'oszto' | 'speed' | 'hands' | 'reload'> & { range: number }
  >
}

export const perPiece = (soft: number, flexible: number, rigid: number): Record<Stiffness, number> => ({
  soft,
  'flexible-metal': flexible,
  'rigid-metal': rigid,
})
