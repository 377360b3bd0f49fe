export const ATTRIBUTE_NAMES = {
  ero: 'Erő',
  edzettseg: 'Edzettség',
  ugyesseg: 'Ügyesség',
  gyorsasag: 'Gyorsaság',
  intelligencia: 'Intelligencia',
  emlekezet: 'Emlékezet',
  onuralom: 'Önuralom',
  erzekenyseg: 'Érzékenység',
} as const

export type AttributeId = keyof typeof ATTRIBUTE_NAMES
export const ATTRIBUTES = Object.keys(ATTRIBUTE_NAMES) as AttributeId[]

/** 071: a ranged weapon aims with one of these. */
export const AIMING_ATTRIBUTES = ['onuralom', 'ero'] as const
export type AimingAttribute = (typeof AIMING_ATTRIBUTES)[number]
