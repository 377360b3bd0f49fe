// A character's combat values at this moment: the weapon in hand, with wounds counted in.
import { keysOf, tableOf } from '../../core/keys'
import { BARE_HANDS, meleeValues, type MeleeValues } from '../melee/weapon'
import type { RangedValues } from '../ranged/weapon'
import { meleeWeapons, rangedWeapons, type Sheet, type WeaponValues } from '../sheet'
import { addUp, type Breakdown, type Terms } from '../terms'

export interface Stance extends Record<'ke' | 'te' | 've', Breakdown> {
  ce?: Breakdown
  /** Whose KÉ, TÉ and VÉ these are: one weapon, a pair, or none for the base values. */
  held: MeleeValues[]
  /** Whose CÉ it is. */
  aimed?: RangedValues
}

const best = <Item>(items: Item[], valueOf: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>(
    (found, item) => (found === undefined || valueOf(item) > valueOf(found) ? item : found),
    undefined,
  )

const marked = <Values extends WeaponValues>(weapons: Values[]): Values | undefined =>
  weapons.find(({ entry }) => entry.hand === 'main') ?? weapons.find(({ entry }) => entry.hand === 'off')

const usableOnFoot = ({ weapon }: MeleeValues): boolean => !weapon.traits.includes('mounted')

/** What is left to someone who lists nothing to fight with on foot. */
export function bareHandsOf(sheet: Sheet): MeleeValues | undefined {
  if (sheet.character.creature || meleeWeapons(sheet.weapons).some(usableOnFoot)) return undefined
  return meleeValues(sheet, { id: BARE_HANDS, name: '', kind: 'melee', mesterfegyver: 0, quality: 0 })
}

/** In hand is what is marked so, else the weapon with the highest TÉ that needs no mount. */
export function stanceOf({ character, weapons, twoWeapons, base, life, burden, rules }: Sheet): Stance {
  const melee = meleeWeapons(weapons)
  const single = marked(melee) ?? best(melee.filter(usableOnFoot), ({ equipped }) => equipped.te.total)
  const held = twoWeapons ?? single
  const { veLoss } = character.wounds
  const now: Record<'ke' | 'te' | 've', Terms> = {
    ke: [],
    te: [life.penalty.te],
    ve: [veLoss > 0 && { source: 've-loss', amount: -veLoss }],
  }
  const ranged = rangedWeapons(weapons)
  const aimed = marked(ranged) ?? best(ranged, ({ equipped }) => equipped.ce.total)
  return {
    ...tableOf(keysOf(now), (value) =>
      addUp([...(held?.equipped[value]?.terms ?? [...base[value].terms, ...burden.penalties[value]]), ...now[value]]),
    ),
    ce: aimed && addUp([...aimed.equipped.ce.terms, rules.options.woundsAffectCe === true && life.penalty.te]),
    held: twoWeapons ? [twoWeapons.main, twoWeapons.off] : single ? [single] : [],
    aimed,
  }
}
