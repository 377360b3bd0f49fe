// The numbers that the builder shows differently, each worked back from our own terms.
import { total } from '../../core/breakdown'
import { MESTERFEGYVER, fokOf, skillLevel } from '../../game/character/knowledge'
import { KP_PER_FOK } from '../../game/character/kp'
import { attacksOf } from '../../game/character/attacks'
import { coverOf, isMetal, structureOf, wornArmour } from '../../game/melee/armour'
import { TWO_WEAPONS, type TwoWeapons } from '../../game/melee/two-weapons'
import type { MeleeValues } from '../../game/melee/weapon'
import type { RangedValues } from '../../game/ranged/weapon'
import { meleeWeapons, rangedWeapons, type Sheet } from '../../game/sheet'
import type { Breakdown, TermSource } from '../../game/terms'
import { ARMOURY } from '../armoury'
import { BOOK } from '../catalog/book'
import { shieldFigures } from '../melee/style'
import type { BuilderCause } from './causes'
import { idOf, isMastery } from './knowledge'
import { MADE_UP, type BuilderCharacter } from './schema'

/** How much more the builder has, by cause. */
type Shifts = Partial<Record<BuilderCause, number>>

interface Figure {
  what: string
  ours: number
  theirs: number
  shifts: Shifts
}

export const BUILDER_ACROBATICS = 'harci-akrobatika'
const SEVERAL_ATTACKS = -3

const amountOf = ({ terms }: Breakdown, source: TermSource, id?: string): number =>
  total(terms.map((term) => (term.source === source && (!id || term.id === id) ? term.amount : 0)))

const figure = (what: string, ours: number, shifts: Shifts, unexplained = 0): Figure => ({
  what,
  ours,
  theirs: ours + total(Object.values(shifts)) + unexplained,
  shifts,
})

/** K3, K9 */
function kpLeft({ character, budgets, purchases }: Sheet, file: BuilderCharacter): Figure {
  const paid = file.fortélyok.filter(({ kiérdemelt }) => !kiérdemelt)
  const madeUp = total(paid.map(({ spec_típus, fok }) => (spec_típus === MADE_UP ? fok : 0)))
  const picksLeft = character.level - (budgets.szabad.spent.total - madeUp)
  const masteries = total(purchases.combat.map(({ kind, value }) => (kind === 'mesterfegyver' ? value : 0)))
  const listedHandicaps = total(
    file.fortélyok.map((each) => each.fok * (BOOK.fortelyok.get(idOf(each))?.grantsKp ?? 0)),
  )
  const paidFlags = KP_PER_FOK * file.fortélyok_speciális.tartós_sérülés_fok
  return figure('kp-left', budgets.kp.left, {
    madeUp: -KP_PER_FOK * Math.min(madeUp, Math.max(0, picksLeft)),
    mastery: KP_PER_FOK * (masteries - total(paid.filter(isMastery).map(({ fok }) => fok))),
    handicaps: listedHandicaps + paidFlags - amountOf(budgets.kp.total, 'fortely'),
  })
}

/** K15, K16, K18 */
function mgtShifts({ rules, character, burden, armour: values }: Sheet, file: BuilderCharacter): Shifts {
  const armour = wornArmour(character)
  const { ero } = character.attributes
  const full = (values?.fullMgt.total ?? 0) - ero
  const metal = armour && !isMetal(rules.edition, armour) ? ARMOURY.metals[armour.metal].mgt : 0
  return {
    unarmoured: !character.armour && file.session.aktív_páncél ? Math.max(0, -ero) : 0,
    metal: Math.max(0, full + metal) - Math.max(0, full),
    load: -amountOf(burden.combatMgt, 'overload'),
  }
}

/** K16 */
function sfeFigures({ character, sfe }: Sheet): Figure[] {
  const armour = wornArmour(character)
  if (!armour) return []
  const theirMetal = armour.metal === 'lunir' ? 0 : ARMOURY.metals[armour.metal].sfe
  return [['Fizikai SFÉ', sfe?.physical] as const, ['Energia SFÉ', sfe?.energy] as const].flatMap(([what, ours]) =>
    ours ? [figure(what, ours.total, { metal: theirMetal - amountOf(ours, 'metal') - amountOf(ours, 'minimum') })] : [],
  )
}

/** K11 */
function theirAcrobatics(sheet: Sheet): number {
  const fok = sheet.character.withoutAcrobatics ? 0 : fokOf(sheet.character, BUILDER_ACROBATICS)
  return fok >= 3 ? fok : Math.floor((fok * skillLevel(sheet, 'akrobatika')) / 2)
}

/** K17 */
function unwornVe({ rules, character }: Sheet): number {
  const { armour } = character
  if (!armour || armour.worn || fokOf(character, 'merevvertviselet') < 3) return 0
  return structureOf(rules.edition, armour).stiffness === 'rigid-metal' && coverOf(armour).total >= 70 ? 3 : 0
}

/** K12: whole even untrained, and beside any weapon. */
function theirShield({ rules, character }: Sheet, value: 'te' | 've'): number {
  const generous = { ...rules, options: { ...rules.options, fullUntrainedShield: true } }
  return shieldFigures({ rules: generous, character })[value]?.total ?? 0
}

/** K13 */
function pairShifts({ character }: Sheet, pair: TwoWeapons): Record<'value' | 'harckeret' | 'sp', number> {
  const fok = fokOf(character, TWO_WEAPONS)
  if (pair.parrying) return { value: 0, harckeret: 0, sp: 0 }
  const mastery = (fok >= 2 ? pair.main.mesterfegyver : 0) + (fok >= 3 ? pair.off.mesterfegyver : 0)
  return {
    value: fok === 0 ? -3 : 0,
    harckeret: fok === 0 && fokOf(character, 'ketkezesseg') > 0 ? 1 : 0,
    sp: mastery - masteryIn(pair.sp),
  }
}

const masteryIn = (sp: Breakdown | null): number => (sp ? amountOf(sp, 'fortely', MESTERFEGYVER) : 0)

function meleeFigures(sheet: Sheet, mgt: Shifts, held: MeleeValues | TwoWeapons): Figure[] {
  const isPair = 'main' in held
  const { weapon } = isPair ? held.main : held
  const name = isPair ? `${weapon.name} + ${held.off.weapon.name}` : weapon.name
  const pair = isPair ? pairShifts(sheet, held) : undefined
  const slowing: Shifts = {
    ...Object.fromEntries(Object.entries(mgt).map(([cause, amount]) => [cause, -amount])),
    pair: pair?.harckeret ?? 0,
  }
  const unfloored = figure('', held.harckeret.total, slowing, -amountOf(held.harckeret, 'minimum')).theirs
  const theirHarckeret = Math.max(0, unfloored)
  const theirAttacks = attacksOf({ total: theirHarckeret, terms: [] }, weapon.speed).total
  const combatValue = (value: 'te' | 've', label: string, unexplained: number): Figure => {
    const ours = held.equipped[value]
    const ourShield = amountOf(ours, 'shield') + amountOf(ours, 'long-blade')
    const shifts = {
      quality: -amountOf(ours, 'quality'),
      acrobatics: theirAcrobatics(sheet) - amountOf(ours, 'fortely', BUILDER_ACROBATICS),
      shield: weapon.traits.includes('shield') ? 0 : theirShield(sheet, value) - ourShield,
      load: -amountOf(ours, 'overload'),
      unworn: value === 've' ? unwornVe(sheet) : 0,
      pair: pair?.value ?? 0,
    }
    return figure(`${name} ${label}`, ours.total, shifts, unexplained)
  }
  const { sp, harckeret, attacks, equipped } = held
  return [
    ...(sp ? [figure(`${name} SP`, sp.total, { quality: -amountOf(sp, 'quality'), pair: pair?.sp ?? 0 })] : []),
    combatValue('te', 'TÉ', (theirAttacks > 1 ? SEVERAL_ATTACKS : 0) - amountOf(equipped.te, 'several-attacks')),
    combatValue('ve', 'VÉ', 0),
    { what: `${name} Harckeret`, ours: harckeret.total, theirs: theirHarckeret, shifts: slowing },
    { what: `${name} támadások`, ours: attacks.total, theirs: theirAttacks, shifts: slowing },
  ]
}

/** K21, K22. The builder also lends a Tőr's or Ramiera's Mesterfegyver to its thrown twin. */
function rangedFigures(
  { weapons }: Sheet,
  { weapon, sp, harckeret, attacks, bare, mesterfegyver }: RangedValues,
): Figure[] {
  const { name } = weapon
  const twin = meleeWeapons(weapons).find((melee) => melee.weapon.name === name)
  return [
    ...(sp ? [figure(`${name} SP`, sp.total, { rangedSp: (weapon.sp ?? 0) - sp.total })] : []),
    figure(`${name} támadások`, attacks.total, { rate: attacksOf(harckeret, weapon.speed).total - attacks.total }),
    figure(`${name} CÉ`, bare.ce.total, { twin: Math.max(0, (twin?.mesterfegyver ?? 0) - mesterfegyver) }),
  ]
}

export function builderFiguresOf(sheet: Sheet, file: BuilderCharacter): Figure[] {
  const { character, life, burden, weapons, twoWeapons } = sheet
  const mgt = mgtShifts(sheet, file)
  // The builder gives no values for a pair that is too long.
  const pairs = twoWeapons && !twoWeapons.isTooLong ? [twoWeapons] : []
  return [
    kpLeft(sheet, file),
    figure('ÉP', life.ep.total, { size: 28 + 4 * character.attributes.edzettseg - life.ep.total }),
    ...sfeFigures(sheet),
    figure('MGT', burden.combatMgt.total, mgt),
    ...[...meleeWeapons(weapons), ...pairs].flatMap((held) => meleeFigures(sheet, mgt, held)),
    ...rangedWeapons(weapons).flatMap((values) => rangedFigures(sheet, values)),
  ]
}
