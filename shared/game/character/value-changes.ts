// What an edit would do to the numbers that are played with.
import { keysOf } from '../../core/keys'
import type { Sheet, WeaponValues } from '../sheet'
import type { Breakdown } from '../terms'

type PlayedValue =
  'ke' | 'te' | 've' | 'ce' | 'sp' | 'attacks' | 'oszto' | 'ep' | 'mgt' | 'aura' | 'hmLimit' | 'manoverPoints' | 'keret'

interface ValueChange {
  value: PlayedValue
  change: number
  /** The weapons that it touches; none for the character's own values. */
  weapons: string[]
}

type Played = Partial<Record<PlayedValue, Breakdown | null>>

function ownValues({ base, life, burden, magic, budgets, manover }: Sheet): Played {
  return {
    ...base,
    ep: life.ep,
    mgt: burden.combatMgt,
    aura: magic.aura,
    hmLimit: budgets.hm.total,
    manoverPoints: manover.points,
    keret: magic.casting?.keret,
  }
}

function weaponValues({ weapons, twoWeapons }: Sheet): { name: string; played: Played }[] {
  const playedOf = (values: WeaponValues): Played => ({
    ...values.equipped,
    sp: values.sp,
    attacks: values.attacks,
    oszto: values.kind === 'ranged' ? values.oszto : undefined,
  })
  const single = weapons.map((values) => ({ name: values.weapon.name, played: playedOf(values) }))
  if (!twoWeapons) return single
  const { main, off, equipped, attacks } = twoWeapons
  return [...single, { name: `${main.weapon.name} + ${off.weapon.name}`, played: { ...equipped, attacks } }]
}

function changesOf(before: Played, after: Played): Omit<ValueChange, 'weapons'>[] {
  return keysOf(after as Record<PlayedValue, unknown>)
    .map((value) => ({ value, change: (after[value]?.total ?? 0) - (before[value]?.total ?? 0) }))
    .filter(({ change }) => change !== 0)
}

/** The two sheets must hold the same weapons. */
export function valueChangesBetween(before: Sheet, after: Sheet): ValueChange[] {
  const own = changesOf(ownValues(before), ownValues(after)).map((change): ValueChange => ({ ...change, weapons: [] }))
  const byWeapon = new Map<string, ValueChange>()
  const earlier = weaponValues(before)
  weaponValues(after).forEach(({ name, played }, index) => {
    for (const { value, change } of changesOf(earlier[index]?.played ?? played, played)) {
      // A base value reaches every weapon; saying so once is enough.
      if (own.some((effect) => effect.value === value && effect.change === change)) continue
      const key = `${value} ${change}`
      byWeapon.set(key, { value, change, weapons: [...(byWeapon.get(key)?.weapons ?? []), name] })
    }
  })
  return [...byWeapon.values(), ...own]
}
