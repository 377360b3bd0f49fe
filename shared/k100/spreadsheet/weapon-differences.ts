import { total } from '../../core/breakdown'
import { numberIn, type Tab } from '../../core/grid'
import { foldName } from '../../core/names'
import type { CombatValue } from '../../game/character/base-values'
import { fokOf } from '../../game/character/knowledge'
import type { DifferenceReason } from '../../game/file/notes'
import { gripTerm, type MeleeValue } from '../../game/melee/weapon'
import { deriveSheet, type Sheet, type WeaponValues } from '../../game/sheet'
import { VALUE_LABELS, type CellComparison } from '../../game/spreadsheet/differences'
import {
  isInfighting,
  pairFigures,
  pairSps,
  spIn,
  type ImportedRow,
  type WeaponRow,
} from '../../game/spreadsheet/weapon-rows'
import { addUp, type Breakdown } from '../../game/terms'

const MELEE_VALUES = ['ke', 'te', 've'] as const
const RANGED_SPEED_FORTELYOK = ['gyors-loves', 'gyors-ujratoltes', 'harckeret-noveles']

type Why = DifferenceReason | false

/** The weapon's own share of a total, with its Mesterfegyver. */
const ownShare = ({ terms }: Breakdown): number =>
  total(terms.map(({ source, id, amount }) => (source === 'weapon' || id === 'mesterfegyver' ? amount : 0)))

function ofWeapon({ character }: Sheet, row: WeaponRow, values: WeaponValues): CellComparison[] {
  const { weapon, entry, mesterfegyver } = values
  const named = (label: string): string => `${row.name}: ${label}`
  const otherHarcmodor: Why = /^(ostorharc|alakzatharc)$/.test(row.harcmodor) && 'harcmodor'
  const otherRow: Why = row.mesterfegyver !== mesterfegyver && 'other-row'
  const grip = (value: MeleeValue): number =>
    entry.oneHanded && values.kind === 'melee' ? addUp([gripTerm(values.weapon, value)]).total : 0

  const combatValue = (value: CombatValue, bare: Breakdown = addUp([])): CellComparison => {
    const inOneHand = value === 'ce' ? 0 : grip(value)
    const ofData = ownShare(bare) + inOneHand - (numberIn(row.own[value]) ?? NaN)
    const isFault = (value === 'te' || value === 've') && ofData === mesterfegyver
    const aimsWithEro = value === 'ce' && values.kind === 'ranged' && values.attribute === 'ero'
    return {
      what: named(VALUE_LABELS[value]),
      cell: row.totals[value],
      ours: bare.total + inOneHand,
      why: (by) =>
        otherHarcmodor ||
        otherRow ||
        (by === ofData ? (isFault ? 'mesterfegyver' : 'weapon-data') : aimsWithEro && 'aiming-attribute'),
    }
  }
  const whyAttacks = (): Why =>
    otherHarcmodor ||
    (numberIn(row.own.speed) !== weapon.speed && 'speed') ||
    (values.kind === 'ranged' && RANGED_SPEED_FORTELYOK.some((id) => fokOf(character, id) > 0) && 'ranged-speed')
  const whySp = (by: number): Why => {
    if (values.kind === 'ranged' && values.weapon.type === 'thrown' && by === character.attributes.ero)
      return 'thrown-sp'
    if (values.sp?.terms.some(({ source, id }) => source === 'fortely' && id !== 'mesterfegyver')) return 'fist'
    return otherRow || 'weapon-data'
  }
  return [
    ...(values.kind === 'melee'
      ? MELEE_VALUES.map((value) => combatValue(value, values.bare[value]))
      : [combatValue('ke', values.bare.ke), combatValue('ce', values.bare.ce)]),
    { what: named('Tám/kör'), cell: row.totals.attacks, ours: values.attacks.total, why: whyAttacks },
    { what: named('SP'), cell: row.totals.sp, theirs: spIn(row.totals.sp), ours: values.sp?.total, why: whySp },
    {
      what: named('Osztó'),
      cell: row.own.oszto,
      ours: values.kind === 'ranged' ? values.oszto.total : undefined,
      why: () => 'weapon-data',
    },
  ]
}

function ofTwoWeapons(combat: Tab, { twoWeapons }: Sheet, rows: WeaponRow[]): CellComparison[] {
  if (!twoWeapons) return []
  const shown = pairFigures(combat)
  const blades = numberIn(combat.after(combat.find('Pengehossz Σ'), 2))
  const { main, off } = twoWeapons
  // Which hand's SP comes first varies with the version, so they are paired by size.
  const shownSps = pairSps(shown).sort((first, second) => first - second)
  const otherBlades: Why = blades !== twoWeapons.blades && 'blade'
  const otherSpeed = [main, off].some(({ weapon }) =>
    rows.some(({ name, own }) => foldName(name) === foldName(weapon.name) && numberIn(own.speed) !== weapon.speed),
  )
  return [
    ...MELEE_VALUES.map((value): CellComparison => ({
      what: `Kétkezes harc: ${VALUE_LABELS[value]}`,
      cell: shown[value],
      ours: twoWeapons.equipped[value]?.total,
      why: () => otherBlades,
    })),
    {
      what: 'Kétkezes harc: Tám/kör',
      cell: shown.attacks,
      ours: twoWeapons.attacks.total,
      why: () => otherBlades || (otherSpeed && 'speed'),
    },
    ...[main, off]
      .sort((first, second) => (first.sp?.total ?? 0) - (second.sp?.total ?? 0))
      .map(({ weapon, sp, mesterfegyver }, index): CellComparison => {
        const ero = sp?.terms.find(({ id }) => id === 'ero')?.amount ?? 0
        return {
          what: `Kétkezes harc, ${weapon.name}: SP`,
          cell: shownSps.length === 2 ? shown.sp : undefined,
          theirs: shownSps[index],
          ours: sp?.total,
          why: (by) => (by === ero || by === ero + mesterfegyver) && 'two-weapon-sp',
        }
      }),
  ]
}

export function weaponComparisons(combat: Tab, { rules, character }: Sheet, rows: ImportedRow[]): CellComparison[] {
  // The spreadsheet's totals leave out armour, load, shield and Harci akrobatika.
  const sheet = deriveSheet(rules, {
    ...character,
    armour: undefined,
    shield: undefined,
    equipment: [],
    withoutAcrobatics: true,
  })
  const single = rows.flatMap((row) => {
    const values = sheet.weapons[row.index]
    return values && !isInfighting(row) ? ofWeapon(sheet, row, values) : []
  })
  return [...single, ...ofTwoWeapons(combat, sheet, rows)]
}
