// A character's combat values at this moment: the weapon in hand, with wounds counted in.
import { keysOf, tableOf } from '../../core/keys'
import { meleeWeapons, rangedWeapons, type Sheet } from '../sheet'
import { addUp, type Breakdown, type Terms } from '../terms'

export type Stance = Record<'ke' | 'te' | 've', Breakdown> & { ce?: Breakdown }

const best = <Item>(items: Item[], valueOf: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>(
    (found, item) => (found === undefined || valueOf(item) > valueOf(found) ? item : found),
    undefined,
  )

/** In hand are the two weapons, else the main hand's, else the one with the highest TÉ. */
export function stanceOf({ character, weapons, twoWeapons, base, life, burden, rules }: Sheet): Stance {
  const melee = meleeWeapons(weapons)
  const held =
    twoWeapons ?? melee.find(({ entry }) => entry.hand === 'main') ?? best(melee, ({ equipped }) => equipped.te.total)
  const { veLoss } = character.wounds
  const now: Record<'ke' | 'te' | 've', Terms> = {
    ke: [],
    te: [life.penalty.te],
    ve: [veLoss > 0 && { source: 've-loss', amount: -veLoss }],
  }
  const ce = best(rangedWeapons(weapons), ({ equipped }) => equipped.ce.total)?.equipped.ce
  return {
    ...tableOf(keysOf(now), (value) =>
      addUp([...(held?.equipped[value]?.terms ?? [...base[value].terms, ...burden.penalties[value]]), ...now[value]]),
    ),
    ce: ce && addUp([...ce.terms, rules.options.woundsAffectCe === true && life.penalty.te]),
  }
}
