// 068: what the weapons' notes of both books say alike.
import type { Phrase } from '../../../core/phrase'
import { mesterfegyverTerm, qualityTerm } from '../../character/base-values'
import { add, bans, holds, type Changes } from '../../effects/vocabulary'
import { wornSuit } from '../../melee/armour'
import { isBareHand } from '../../melee/hands'
import { addUp } from '../../terms'
import { isMounted } from './common'
import { BEHIND_THE_PIKE, FLANKING } from './condition-ids'
import type { EffectOwner, WeaponNote } from './entry'
import { hasCrushingWeapon, strikingWeaponOf } from './manover-needs'

export const ALWAYS_STICKS = 6

export const isInArmour = ({ character }: EffectOwner): boolean => wornSuit(character) !== undefined
export const swingsCrushingWeapon = (foe: EffectOwner): boolean =>
  hasCrushingWeapon(foe) && !isBareHand(strikingWeaponOf(foe))

export const onlyMounted: WeaponNote = {
  bars: (owner) => !isMounted(owner) && ['csak nyeregből használható.', 'it can be used only from the saddle.'],
}

/** Its VÉ, with its quality and Mesterfegyver, is lost against more than 1 penge. */
export const shortParry: WeaponNote = {
  changes({ rules, profile }, { weapon, entry, mesterfegyver }, foe) {
    const counts = profile.ve.findLast(({ source, id }) => source === 'weapon' && id === weapon.id)?.amount
    if (!counts || !foe || foe.profile.blade <= 1) return []
    const extras = addUp([qualityTerm(rules, entry, 've'), mesterfegyverTerm(rules, mesterfegyver, 've')])
    return [add('ve', -counts - extras.total)]
  },
}

export const pike: WeaponNote = {
  changes: (_owner, _values, foe) => (foe?.has(BEHIND_THE_PIKE) ? bans('weaponTe', 'weaponVe') : []),
}

const NEEDS_AMBUSH: Phrase = [
  'csak észrevétlenül lehet a nyakra hurkolni.',
  'it can be looped only on an unaware victim.',
]

/** Its first blow has the table's SP, and those in the grapple that follows have 4 less. */
export const garrotte = (
  ambush: string,
  grapple: string,
  againstOthers?: (owner: EffectOwner) => Changes,
): WeaponNote => ({
  bars: ({ has }) => !has(ambush) && !has(grapple) && NEEDS_AMBUSH,
  changes: (owner, _values, foe) =>
    owner.has(grapple)
      ? [add('sp', -4), ...((foe && !foe.has(grapple) && againstOthers?.(owner)) || [])]
      : [holds('startsGrapple')],
})

export const COMMON_WEAPON_NOTES: Record<string, WeaponNote> = {
  beltepo: {
    changes: (_owner, _values, foe) => [
      add('deepWoundSp', 5),
      add('sticking', foe && isInArmour(foe) ? ALWAYS_STICKS : 2),
    ],
  },
  meregfog: { changes: () => [holds('poisoning')] },
  'kard-ketkezes': {
    changes: (_owner, _values, foe) => (foe?.has(FLANKING) || foe?.has(BEHIND_THE_PIKE) ? bans('weaponVe') : []),
  },
  'buzogany-lancos': { changes: () => [holds('foeShieldHalved')] },
  csatacsakany: { changes: () => [add('sticking', 3)] },
}
