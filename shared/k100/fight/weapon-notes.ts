// 068_02 to 068_05: the notes that depend on the moment or on the foe.
import { add } from '../../game/effects/vocabulary'
import type { WeaponNote } from '../../game/fight/catalog/entry'
import { strikingWeaponOf } from '../../game/fight/catalog/manover-needs'
import {
  COMMON_WEAPON_NOTES,
  garrotte,
  isInArmour,
  pike,
  swingsCrushingWeapon,
} from '../../game/fight/catalog/weapon-notes'

const slanSword: WeaponNote = {
  changes: ({ has, fok }) => [has('fegyverrantas') && fok('fegyverrantas') > 0 && add('ke', 5)],
}

const harpoon: WeaponNote = {
  changes: (_owner, _values, foe) => [add('deepWoundSp', 5), add('sticking', foe && isInArmour(foe) ? 3 : 1)],
}

export const WEAPON_NOTES: Record<string, WeaponNote> = {
  ...COMMON_WEAPON_NOTES,
  garott: garrotte('eszrevetlen-tamadas', 'belharci-szituacio'),
  kriszkes: { changes: ({ has }) => [has('fegyverrantas') && add('ke', 5)] },
  'kard-slan': slanSword,
  'kard-slan-rovid': slanSword,
  torkard: {
    changes: (_owner, _values, foe) =>
      foe ? [strikingWeaponOf(foe).id === 'torkard' && add('ve', 10), swingsCrushingWeapon(foe) && add('ve', -8)] : [],
  },
  pika: pike,
  'pika-szeles-hegyu': pike,
  'szigony-egykezes': harpoon,
  'szigony-ketkezes': harpoon,
}
