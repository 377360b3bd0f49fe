import { total } from '../../core/breakdown'
import { numberIn } from '../../core/grid'
import { findOrRefuse, sameName, type NameIndex, type Named } from '../../core/names'
import type { Scale } from '../../core/scale'
import { customId } from '../catalog/custom'
import { DAMAGE_TYPES } from '../catalog/vocabulary'
import { sameWeapon } from '../character/knowledge'
import type { CustomWeapon, FortelyEntry, WeaponEntry } from '../character/schema'
import type { ImportNote } from '../file/notes'
import { SCALES } from '../scales'
import { spIn, type WeaponRow } from './weapon-rows'
import { withLayoutRenames, type Workbook } from './workbook'

const RANGED_CATEGORY: Record<string, string | undefined> = {
  hajitas: 'apro-hajitofegyver',
  ijaszat: 'ij',
  loveszet: 'nyilpuska',
}

const within = ({ min, max }: Scale, value: number): number | undefined =>
  Number.isInteger(value) && value >= min && value <= max ? value + 0 : undefined

/** A weapon that the book lacks takes its row's numbers, less what Mesterfegyver and Erő added to them. */
function customWeaponOf(
  { rules, layout, version }: Workbook,
  { kind, own, mesterfegyver, ...row }: WeaponRow,
  ero: number,
): CustomWeapon {
  const bonus = rules.edition.tables.mesterfegyver
  const bare = (shown: number | undefined, perFok = 0): number | undefined =>
    within(SCALES.weaponValue, (shown ?? NaN) - perFok * mesterfegyver)
  const harcmodor = [row.harcmodor, row.listed.harcmodor?.text ?? '']
    .map((name) => rules.skills.find(name))
    .find((skill) => skill?.harcmodor)?.id
  const damage = own.sp?.text ?? ''
  const common = {
    harcmodor,
    ke: bare(numberIn(own.ke), bonus.ke),
    speed: within(SCALES.speed, numberIn(own.speed) ?? NaN),
    damage: DAMAGE_TYPES.find((type) => type === /[SVZ]/.exec(damage)?.[0]),
    atutes: within(SCALES.weaponValue, Number(/\+(\d{1,2})Á/.exec(damage)?.[1])),
  }
  if (kind === 'ranged') {
    const oszto = within(SCALES.oszto, numberIn(own.oszto) ?? NaN)
    const stats = { ...common, ce: bare(numberIn(own.ce), bonus.ce), sp: bare(spIn(own.sp), bonus.sp), oszto }
    return { category: harcmodor && RANGED_CATEGORY[harcmodor], stats }
  }
  const perFok = (version ? layout.mesterfegyverBonus?.(version) : undefined) ?? bonus.te
  const sp = bare((spIn(own.sp) ?? NaN) - ero, bonus.sp)
  return {
    category: harcmodor,
    stats: { ...common, te: bare(numberIn(own.te), perFok), ve: bare(numberIn(own.ve), perFok), sp },
  }
}

interface ReadWeapons {
  weapons: WeaponEntry[]
  /** The entry that each row became. */
  entryOf: Map<WeaponRow, WeaponEntry>
  /** Mesterfegyver that was paid for twice, on two rows of one weapon. */
  surplus: FortelyEntry[]
}

function entryFor(workbook: Workbook, row: WeaponRow, ero: number): WeaponEntry {
  const index: NameIndex<Named> = workbook.rules[row.kind]
  const name = withLayoutRenames(workbook, row.name)
  const known = findOrRefuse(index, name) ?? findOrRefuse(index, name.replace(/ [12]K$/i, ''))
  return {
    id: known?.id ?? customId(row.name),
    name: known?.name ?? row.name,
    kind: row.kind,
    mesterfegyver: row.mesterfegyver,
    quality: 0,
    ...(known ? { oneHanded: / 1K$/i.test(row.name) || undefined } : customWeaponOf(workbook, row, ero)),
  }
}

function shareMesterfegyver({ weapons, entryOf }: Omit<ReadWeapons, 'surplus'>, notes: ImportNote[]): FortelyEntry[] {
  const kinds = weapons.filter((weapon) => weapons.find((other) => sameWeapon(weapon, other)) === weapon)
  return kinds.flatMap((weapon) => {
    const foks = [...entryOf].flatMap(([row, entry]) => (sameWeapon(weapon, entry) ? row.mesterfegyver : []))
    const best = Math.max(...foks)
    for (const other of weapons) if (sameWeapon(weapon, other)) other.mesterfegyver = best
    if (total(foks) === best) return []
    notes.push({ code: 'mesterfegyver-twice', params: { name: weapon.name, fok: best } })
    const name = `Mesterfegyver többlet (${weapon.name})`
    return foks
      .toSpliced(foks.indexOf(best), 1)
      .filter((fok) => fok > 0)
      .map((fok) => ({ id: customId(name), name, category: 'harci', fok }))
  })
}

function assignHands({ combat }: Workbook, { weapons, entryOf }: Omit<ReadWeapons, 'surplus'>): void {
  const [main, off] = ['Elsődleges fegyver', 'Másodlagos fegyver'].map((label) => {
    const cell = combat.after(combat.find(label), 1)
    const name = combat.peek(cell)
    const entry = [...entryOf].find(([row]) => row.kind === 'melee' && sameName(row.name, name))?.[1]
    if (entry) combat.markRead(cell)
    return entry
  })
  if (main) main.hand = 'main'
  if (off && off === main) weapons.splice(weapons.indexOf(main) + 1, 0, { ...main, hand: 'off' })
  else if (off) off.hand = 'off'
}

/** Rows of one weapon become one entry, or two when one of them is its one-handed use. */
export function readWeapons(workbook: Workbook, rows: WeaponRow[], ero: number, notes: ImportNote[]): ReadWeapons {
  const weapons: WeaponEntry[] = []
  const entryOf = new Map<WeaponRow, WeaponEntry>()
  for (const row of rows) {
    const entry = entryFor(workbook, row, ero)
    const twin = weapons.find((other) => sameWeapon(entry, other) && other.oneHanded === entry.oneHanded)
    if (!twin) weapons.push(entry)
    entryOf.set(row, twin ?? entry)
  }
  const surplus = shareMesterfegyver({ weapons, entryOf }, notes)
  assignHands(workbook, { weapons, entryOf })
  return { weapons, entryOf, surplus }
}
