export const SKILL_GROUPS = [
  'harci',
  'fizikai',
  'vilagi',
  'alvilagi',
  'muveszeti',
  'tudomanyos',
  'misztikus',
  'arkanum',
  'szfera',
  'miszterium',
  'slan',
] as const

export const FORTELY_GROUPS = [
  'harci',
  'tavharc',
  'lovas',
  'altalanos',
  'erzek',
  'szabad',
  'kiemelt',
  'misztikus',
  'magiamodszer',
  'metodus',
  'slan',
  'hatrany',
] as const
export type FortelyGroup = (typeof FORTELY_GROUPS)[number]

export const WEAPON_KINDS = ['melee', 'ranged'] as const
export type WeaponKind = (typeof WEAPON_KINDS)[number]

export const DAMAGE_TYPES = ['S', 'V', 'Z'] as const
export type DamageType = (typeof DAMAGE_TYPES)[number]

export const LINK_KINDS = ['normal', 'eros', 'bonus'] as const
export type LinkKind = (typeof LINK_KINDS)[number]

export const HATTER_KINDS = ['leiro', 'karma'] as const
export const CHARACTER_KINDS = ['jk', 'njk'] as const
export const ITEM_SIZES = ['small', 'medium', 'large'] as const
export const COINS = ['gold', 'silver', 'copper'] as const
