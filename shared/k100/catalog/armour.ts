export const SFE_TYPES = ['S', 'V', 'Z', 'energy'] as const
export type SfeType = (typeof SFE_TYPES)[number]

export type Build = 'soft' | 'flexible-metal' | 'rigid-metal'

interface Structure {
  name: string
  sfe: Record<SfeType, number>
  /** How far material quality may move the SFÉ, either way. */
  qualityRange: number
  mgt: number
  price: number
  build: Build
  heavy: boolean
}

const sfe = (S: number, V: number, Z: number, energy: number): Record<SfeType, number> => ({ S, V, Z, energy })

/** 069_02, 069_03; build and heaviness by R15. A price of 1 is an average leather mellvért. */
// prettier-ignore
export const STRUCTURES = {
  poszto: { name: 'Posztó', sfe: sfe(1, 2, 2, 4), qualityRange: 0, mgt: 3, price: 0.1, build: 'soft', heavy: false },
  fegyverkabat: { name: 'Fegyverkabát', sfe: sfe(3, 3, 2, 5), qualityRange: 0, mgt: 3, price: 1, build: 'soft', heavy: true },
  bor: { name: 'Bőr', sfe: sfe(6, 8, 5, 10), qualityRange: 2, mgt: 8, price: 1, build: 'soft', heavy: false },
  brigantin: { name: 'Brigantin', sfe: sfe(10, 12, 7, 14), qualityRange: 2, mgt: 11, price: 3, build: 'soft', heavy: false },
  lanc: { name: 'Lánc/Sodrony', sfe: sfe(8, 13, 5, 15), qualityRange: 3, mgt: 13, price: 10, build: 'flexible-metal', heavy: true },
  pikkely: { name: 'Pikkely', sfe: sfe(12, 13, 6, 15), qualityRange: 3, mgt: 17, price: 50, build: 'rigid-metal', heavy: true },
  lemez: { name: 'Lemez', sfe: sfe(15, 18, 10, 20), qualityRange: 4, mgt: 18, price: 100, build: 'rigid-metal', heavy: true },
} satisfies Record<string, Structure>

/** The book gives Lunír a range and no price; these are the official spreadsheet's figures. */
export const METALS = {
  acel: { name: 'Acél', sfe: 0, mgt: 0, price: 1 },
  bronz: { name: 'Bronz', sfe: -5, mgt: 6, price: 0.5 },
  abbitacel: { name: 'Abbitacél', sfe: 5, mgt: -5, price: 10 },
  mithrill: { name: 'Mithrill', sfe: 10, mgt: -10, price: 100 },
  lunir: { name: 'Lunír', sfe: 20, mgt: -15, price: 1000 },
}

const perPiece = (soft: number, flexible: number, rigid: number): Record<Build, number> => ({
  soft,
  'flexible-metal': flexible,
  'rigid-metal': rigid,
})

export const WORKMANSHIPS = {
  pocsek: { name: 'Pocsék', mgt: perPiece(3, 4, 5), price: 0.1 },
  gyenge: { name: 'Gyenge', mgt: perPiece(2, 3, 4), price: 0.5 },
  atlagos: { name: 'Átlagos', mgt: perPiece(1, 2, 3), price: 1 },
  jo: { name: 'Jó', mgt: perPiece(0.5, 1, 2), price: 10 },
  mestermunka: { name: 'Mestermunka', mgt: perPiece(0, 0.5, 1), price: 100 },
}

/** The price factor of material quality 0 to +4; a negative quality divides by it. */
export const QUALITY_PRICES = [1, 2, 4, 7, 10]

/** 069_04; cover is in per cent of the body. */
export const PIECES = {
  mellvert: { name: 'Mellvért', cover: 50 },
  sisak: { name: 'Sisak', cover: 10 },
  felkar: { name: 'Felkar', cover: 10 },
  alkar: { name: 'Alkar', cover: 10 },
  comb: { name: 'Comb', cover: 10 },
  labszar: { name: 'Lábszár', cover: 10 },
}

/** fortelyok.harci/pajzshasznalat; `te` is by fok of Pajzshasználat. */
// prettier-ignore
export const SHIELDS = {
  kis: { name: 'Kis pajzs', ve: 10, ero: -5, te: [-10, 0], skill: { hand: -1, back: 0 }, attribute: { hand: 0, back: 0 } },
  kozepes: { name: 'Közepes pajzs', ve: 30, ero: 1, te: [-15, -5], skill: { hand: -3, back: -2 }, attribute: { hand: -2, back: -1 } },
  nagy: { name: 'Nagy pajzs', ve: 50, ero: 2, te: [-20, -10], skill: { hand: -6, back: -4 }, attribute: { hand: -4, back: -3 } },
}

export const SHIELD_PLACES = ['hand', 'back'] as const
