// 068_02 to 068_06: the notes that depend on the moment or on the foe.
import { add, ban, holds } from '../../game/effects/vocabulary'
import { BEHIND } from '../../game/fight/catalog/condition-ids'
import type { WeaponNote } from '../../game/fight/catalog/entry'
import { hasTwoHandedWeapon } from '../../game/fight/catalog/manover-needs'
import {
  COMMON_WEAPON_NOTES,
  garrotte,
  onlyMounted,
  pike,
  shortParry,
  swingsCrushingWeapon,
} from '../../game/fight/catalog/weapon-notes'
import { rootedChanges } from './situations'

/** The faces of the attack die on which the Ostorkard cuts its wielder, by fok of Mesterfegyver. */
const SELF_WOUNDING = [10, 2]

export const WEAPON_NOTES: Record<string, WeaponNote> = {
  ...COMMON_WEAPON_NOTES,
  garott: garrotte('orvtamadas', 'belharci-helyzet', rootedChanges),
  'harito-alkarvedo': shortParry,
  'harito-tonfa': shortParry,
  'harito-kopeny': shortParry,
  'kard-slan': {
    changes: (owner) => [
      owner.has('fegyverrantas-varatlanul') &&
        owner.fok('fegyverrantas') > 0 &&
        hasTwoHandedWeapon(owner) &&
        add('ke', 5),
    ],
  },
  torkard: { changes: (_owner, _values, foe) => [foe && swingsCrushingWeapon(foe) && holds('veLossDoubled')] },
  'kopja-harci': onlyMounted,
  'kopja-torna': onlyMounted,
  'pika-keskeny-hegyu': pike,
  'pika-szeles-hegyu': pike,
  'szigony-egykezes': { changes: () => [add('deepWoundSp', 5)] },
  ostorkard: {
    changes: (_owner, { mesterfegyver }, foe) => [
      add('selfWounding', SELF_WOUNDING[mesterfegyver] ?? 0),
      ban('formation'),
      foe?.has(BEHIND) && ban('attacksFromBehind'),
    ],
  },
}
