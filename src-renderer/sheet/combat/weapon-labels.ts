// How a weapon's values read, on screen and on paper.
import type { TwoWeapons } from '@shared/game/melee/two-weapons'
import type { RangedValues } from '@shared/game/ranged/weapon'
import type { WeaponValues } from '@shared/game/sheet'
import { advantageOf, type Breakdown } from '@shared/game/terms'
import { describeAdvantage } from '@shared/wording/terms'
import { signed, t } from '../../locales/index'
import { joined } from '../../ui/joined'

export function damageLabel(values: Pick<WeaponValues, 'sp'>): string {
  if (!values.sp) return '-'
  return `k20${values.sp.total === 0 ? '' : signed(values.sp.total)}`
}

export const damageKinds = ({ weapon, atutes }: Pick<WeaponValues, 'weapon' | 'atutes'>): string =>
  joined([weapon.damage.join('/'), atutes > 0 && `${t('game.atutes')} ${atutes}`])

export const rangeLabel = ({ range }: RangedValues): string => (range ? `${range.total} m` : '-')

export const reloadLabel = ({ total }: Breakdown): string => t('combat.rounds', { rounds: total })

/** Which of two weapons deals the damage, and what the attack die suffers. */
export function pairNote({ off, parrying, striker, offHandHitsOn, equipped }: TwoWeapons): string {
  if (parrying) return t('combat.parries', { off: off.weapon.name })
  if (offHandHitsOn) return t('combat.whichHits', { off: off.weapon.name, most: offHandHitsOn })
  const advantage = advantageOf(equipped.te.terms)
  const die = advantage !== 0 && t('combat.attackDie', { advantage: describeAdvantage(advantage) })
  return joined([t('combat.strikes', { name: striker.weapon.name }), die], ' ')
}
