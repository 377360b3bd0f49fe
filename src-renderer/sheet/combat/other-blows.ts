import type { WeaponValues } from '@shared/game/sheet'
import { signed, t } from '../../locales/index'

/** The blows of a weapon whose SP is not its usual one, in a line. */
export function otherBlows(values: WeaponValues): string {
  if (values.kind !== 'melee') return ''
  return values.otherSp
    .map(({ damage, armoured, sp }) =>
      t(armoured ? 'combat.armouredSp' : 'combat.otherSp', { damage, sp: sp === 0 ? '' : signed(sp) }),
    )
    .join(', ')
}
