// Builds a workbook with the labels of the official spreadsheet, filled with what a test asks for.
import type { Cell, Grid } from '../../../core/grid'
import { ATTRIBUTE_NAMES } from '../../attributes'

/** `result(…)` is a formula's last result; a plain value was typed. */
export type Content = string | number | undefined | { result: string | number }
export const result = (value: string | number): Content => ({ result: value })

/** A row, by column letter. */
export type Row = Record<string, Content>
/** Name, level or fok, and the KP charged if that is not the usual. */
type Bought = [name: string, level: Content, kp?: number]

interface Weapon {
  name: string
  mf?: number
  /** Sebesség, KÉ, TÉ (or CÉ), VÉ (or Osztó), SP */
  own?: (number | string)[]
  /** Attacks, KÉ, TÉ (or CÉ), VÉ, SP */
  totals?: (number | string)[]
  harcmodor?: string
}

type List = 'harcmodorok' | 'primer' | 'szekunder' | 'combat' | 'general'
type MysticList = 'traditions' | 'arkanumok' | 'methods' | 'mystic' | 'pszi' | 'chi'
export interface Filling extends Partial<Record<List | MysticList, Bought[]>> {
  version?: string
  lines?: string[]
  level?: Content
  attributes?: Record<string, Content>
  trades?: [string, number][]
  szilank?: string
  race?: string
  origin?: string
  szabad?: [name: string, paid?: number, note?: string][]
  cultures?: string[][]
  places?: string[][]
  leiro?: string[][]
  karma?: string[][]
  languages?: string[][]
  hm?: [te: number, ve: number, cm: number]
  veConstant?: number
  melee?: Weapon[]
  ranged?: Weapon[]
  hands?: [string, string]
  shield?: string
  armour?: Partial<Record<'name' | 'structure' | 'quality' | 'metal' | 'workmanship' | 'cover' | 'worn', Content>>
  equipment?: string[]
  largeItems?: [string, number][]
  wounds?: string[]
  aura?: number
  psziSkill?: number
  notes?: string[]
  shown?: Partial<Record<'kp' | 'points' | 'ep' | 'te' | 'fullMgt' | 'mgt' | 'sfe' | 'aura' | 'castingKe', Content>>
}

export function grid(name: string, ...sides: Row[][]): Grid {
  const cells = sides.flatMap((rows) =>
    rows.flatMap((contents, row) =>
      Object.entries(contents).flatMap(([letter, content]): Cell[] => {
        if (content === undefined || content === '') return []
        const computed = typeof content === 'object'
        const shown = computed ? content.result : content
        const value = typeof shown === 'number' ? shown : undefined
        return [{ row, column: letter.charCodeAt(0) - 65, text: String(shown), value, computed }]
      }),
    ),
  )
  return { name, cells: cells.sort((first, second) => first.row - second.row || first.column - second.column) }
}

const padded = (rows: Row[], length: number): Row[] => Array.from({ length }, (_, index) => rows[index] ?? {})
const spread = (columns: string, values: Content[]): Row =>
  Object.fromEntries([...columns].map((letter, index) => [letter, values[index]]))
const rowsOf = (columns: string, rows: Content[][] = []): Row[] => rows.map((values) => spread(columns, values))
const bought = (columns: string, rows: Bought[] = []): Row[] =>
  rows.map(([name, level, kp = 6 * (Number(level) || 0)]) => spread(columns, [name, level, result(kp)]))
export const block = (columns: string, heading: string, title: string, rows?: Bought[]): Row[] => [
  { [columns[0]!]: heading },
  spread(columns, ['Név', title, 'KP']),
  ...bought(columns, rows),
]

function basics(fill: Filling, isLate: boolean): Grid {
  const lines = fill.lines ?? ['Karakter neve, faja, vallása: Próba']
  const top: Row[] = [
    ...padded(
      rowsOf(
        'A',
        lines.map((line) => [line]),
      ),
      5,
    ),
    { A: 'Tulajdonságok, Fortélyok, képzettségek' },
    { A: 'Tapasztalati szint:', D: fill.level ?? 3 },
    { A: 'Maradt KP', E: fill.shown?.kp },
    { A: 'Tulajdonságok' },
    { A: 'Név', C: 'Érték' },
    ...Object.values(ATTRIBUTE_NAMES).map((name) => ({ A: name, C: fill.attributes?.[name] ?? 0 })),
    { L: 'Harci Fortélyok' },
    { A: 'Maradt pont', C: fill.shown?.points },
  ]
  const left = [
    ...block('ADE', 'Primer világi képzettségek 🅿️', 'Szint', fill.primer),
    ...block('ADE', 'Szekunder képzettségek', 'Szint', fill.szekunder),
    ...(fill.trades ?? []).map(([B, D]) => ({ A: 'Szakma:', B, D })),
  ]
  const right = [
    ...padded([], 8),
    ...padded(
      [...block('GJK', 'Harcmodor képzettségek 🅿️', 'Szint', fill.harcmodorok), { G: 'Manőver Pont', J: result(2) }],
      12,
    ),
    ...block('GJK', 'Harci fortélyok  🅿️', 'Fok', fill.combat),
    { G: 'Mesterfegyver fortély fokai', J: result(9) },
    { G: isLate ? 'Általános (szekunder) fortélyok' : 'Szekunder fortélyok' },
    ...bought('GJK', fill.general),
  ]
  return grid('Alapértékek', [...top, ...padded(left, 30), { A: 'Szilánk', B: fill.szilank ?? ' 1, ' }], right)
}

function special(fill: Filling): Grid {
  const languages = fill.languages ?? [
    ['pyarroni / közös nyelv', 'alap', 'Az alap fok ingyenes'],
    ['((saját anyanyelv))', 'alap'],
  ]
  return grid('Speciális', [
    { G: 'Faj Háttér', I: 'Származás jellege, helye' },
    { G: fill.race, I: fill.origin },
    { A: 'Szabad Fortély neve', D: 'Költve', G: 'Megjegyzés' },
    ...rowsOf('ADG', fill.szabad),
    { A: 'Kultúrkör Fortélyok', G: 'Leíró Hátterek' },
    { A: 'Kultúrkör', E: 'Megjegyzés, eredet', G: 'Név', I: 'Bővebben' },
    ...rowsOf('AE', fill.cultures),
    ...rowsOf('GI', fill.leiro),
    { A: 'Helyismeret Fortélyok', G: 'Karma Hátterek' },
    { A: 'Hely', E: 'Megjegyzés, eredet', G: 'Név', I: 'Hogy szerezted' },
    ...rowsOf('AE', fill.places),
    ...rowsOf('GI', fill.karma),
    { A: 'Nyelvismeretek ' },
    { A: 'Nyelv', F: 'Megjegyzés' },
    ...rowsOf('AEF', languages),
  ])
}

function combat({ melee = [], ranged = [], armour = {}, shown = {}, ...fill }: Filling, isLate: boolean): Grid {
  const own = ({ name, mf, own = [] }: Weapon): Row => ({ A: name, C: mf, ...spread('BDEFG', own.map(result)) })
  const totals = ({ name, totals = [], harcmodor = 'kardvívás' }: Weapon): Row => ({
    A: result(isLate ? `${name} - ${harcmodor}` : `${name} (${harcmodor})`),
    ...spread('CDEFG', totals.map(result)),
  })
  const lists = [
    [
      { A: 'Távolsági fegyverek értékei' },
      spread('ABCDEFG', ['Távolsági fegyver', 'Sebesség', 'MF', 'KÉ', 'CÉ', 'Osztó', 'SP']),
      ...ranged.map(own),
    ],
    [
      { A: 'Kézifegyverek értékei' },
      spread('ABCDEFG', ['Fegyver', 'Sebesség', 'MF', 'KÉ', 'TÉ', 'VÉ', 'SP']),
      ...melee.map(own),
      { A: ' __ ', C: 0 },
      { B: 'Mf db', C: result(9) },
    ],
  ]
  return grid('Harcértékek', [
    { B: '+ HM', C: 'Konstans', E: 'Összesen' },
    { A: 'TÉ alap', B: fill.hm?.[0], E: shown.te },
    { A: 'VÉ alap', B: fill.hm?.[1], C: fill.veConstant ?? 120 },
    { A: 'CÉ alap', B: fill.hm?.[2] },
    ...(isLate ? lists.toReversed() : lists).flat(),
    { A: 'Teljes harcértékek' },
    spread('ACDEFG', ['Fegyver (harcmodor)', 'Tám/kör', 'KÉ', 'TÉ/CÉ', 'VÉ/Osztó', 'SP']),
    ...[...melee, ...ranged].map(totals),
    { C: 'Harci akrobatika bónusz' },
    { A: 'Válassz pajzsot:', B: fill.shield ?? 'nincs' },
    { A: 'Elsődleges fegyver', B: fill.hands?.[0] },
    { A: 'Másodlagos fegyver', B: fill.hands?.[1] },
    { A: '  Vértek, páncélok', G: 'Páncél viselve', I: armour.worn ?? 1 },
    { A: armour.name ?? '(( Név, leírás ide ))', D: 'Lefedettség %', E: armour.cover },
    { A: '   Struktúra', B: armour.structure, D: 'MGT full', E: shown.fullMgt },
    { A: '   Anyagminőség', B: armour.quality, G: 'SFÉ' },
    { A: '   Fémalapanyag', B: armour.metal, G: 'Szúró' },
    { A: '   Kidolgozottság', B: armour.workmanship, D: 'Akt MGT', E: shown.mgt, G: shown.sfe },
    { A: 'Felszerelés', F: 'ÉP', G: shown.ep },
    spread('FGHI', ['S1', 'S2', 'S3', 'S4']),
    spread('FGHI', fill.wounds ?? []),
    ...(fill.equipment ?? []).map((A) => ({ A })),
    ...(isLate ? [{ A: 'Nagy tárgyak', D: 'MGT' }, ...rowsOf('AD', fill.largeItems)] : []),
    { F: 'TÉ levonás' },
    { A: 'Felszerelés keret' },
  ])
}

function mystic(fill: Filling): Grid {
  const left = [
    ...block('AEF', 'Tradíció képzettségek 🅿️', 'Szint', fill.traditions),
    ...block('AEF', 'Szféra  / Arkánum képzettségek 🅿️', 'Szint', fill.arkanumok),
    ...block('AEF', 'Mágikus módszer fortélyok', 'Fok', fill.methods),
    ...block('AEF', 'Mágikus, misztikus fortélyok', 'Fok', fill.mystic),
  ]
  const right = [
    { H: 'Aurafejlesztés képzettség', K: fill.aura ?? 0, O: 'Af Próba Nehézség' },
    { H: 'Pszí alkalmazás képzettség ', L: fill.psziSkill ?? 0, O: 3, P: fill.shown?.aura },
    ...block('HLM', 'Speciális diszciplínák, pszí fortélyok', 'Fok', fill.pszi),
    { H: 'Slan Chi harc képzettségek' },
    ...bought('HLM', fill.chi),
    { H: 'Mágikus összhangok leírása' },
    { H: 'Varázslás KÉ', K: fill.shown?.castingKe },
  ]
  return grid('Misztikus', [...padded(left, 25), { A: 'Jegyzetek' }, ...(fill.notes ?? []).map((A) => ({ A }))], right)
}

export function workbook(fill: Filling = {}): Grid[] {
  const { version = '8.8.3' } = fill
  const isLate = version >= '8.9.2'
  return [
    basics(fill, isLate),
    special(fill),
    combat(fill, isLate),
    mystic(fill),
    grid('changelog', [{ A: `V${version}` }]),
  ]
}
