// How the sheet's entries read in one line, on screen and on paper.
import type { Fortely } from '@shared/game/catalog/schema'
import type { Budget, Purchase } from '@shared/game/character/kp'
import type { Armour, Character } from '@shared/game/character/schema'
import type { Harm } from '@shared/game/health/damage'
import type { WeaponValues } from '@shared/game/sheet'
import { addUp, type Breakdown } from '@shared/game/terms'
import { METALS, PIECES, STRUCTURES, WORKMANSHIPS } from '@shared/k100/catalog/armour'
import { raceName } from '@shared/k100/catalog/races'
import { isMetal } from '@shared/k100/melee/armour'
import { language, signed, t } from '../locales/index'

export const joined = (parts: (string | false | undefined)[], separator = ', '): string =>
  parts.filter(Boolean).join(separator)

export const subtitleOf = ({ kind, race, level, player }: Character): string =>
  joined([raceName(race), t('game.levelN', { level }), t(`game.${kind}`), player], ' · ')

export function armourLabel(armour: Armour): string {
  return joined([
    armour.name,
    STRUCTURES[armour.structure].name,
    isMetal(armour) && METALS[armour.metal].name,
    armour.quality !== 0 && `${t('combat.quality')} ${signed(armour.quality)}`,
    `${t('combat.workmanship')}: ${WORKMANSHIPS[armour.workmanship].name}`,
  ])
}

export const piecesLabel = (armour: Armour): string => joined(armour.pieces.map((piece) => PIECES[piece].name))

export function damageLabel(values: WeaponValues): string {
  if (!values.sp) return '-'
  return `k20${values.sp.total === 0 ? '' : signed(values.sp.total)}`
}

export const damageKinds = ({ weapon, atutes }: WeaponValues): string =>
  joined([weapon.damage.join('/'), atutes > 0 && `${t('game.atutes')} ${atutes}`])

/** What the fortély does at this fok. */
export function effectOf(fortely: Fortely, fok: number): string {
  const effect = fortely.foks[Math.min(fok, fortely.foks.length) - 1]?.effect
  return (effect ?? fortely.description)[language.value]
}

export function priceLabel({ cost, free }: Pick<Purchase, 'cost' | 'free'>): string {
  if (cost === 0 && free) return t(`sheet.${free}Price`)
  return cost < 0 ? `${signed(-cost)} KP` : `${cost} KP`
}

/** What is left, as the income less each kind of spending. */
export const remainderOf = ({ total, spent }: Budget): Breakdown =>
  addUp([...total.terms, ...spent.terms.map((term) => ({ ...term, amount: -term.amount }))])

export const harmLabel = ({ ep, fp, veLoss }: Harm): string =>
  joined([(ep > 0 || fp === 0) && `${ep} ÉP`, fp > 0 && `${fp} FP`, `VÉ ${signed(-veLoss)}`])
