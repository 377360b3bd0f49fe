// How one with a ranged weapon in hand behaves in the simulator: it shoots until a foe comes at it.
import { referenceTo } from '../../character/weapon-reference'
import { PLAIN_CONDITIONS } from '../../ranged/target'
import { meleeWeapons } from '../../sheet'
import { RELOADING } from '../catalog/condition-ids'
import { rangedAt, type Combatant } from '../state/fight-state'
import { profileOf, type CombatProfile } from '../state/combat-profile'
import type { Shooting } from '../attack/shooting'

export const SHOT_METRES = 15

interface Archer {
  shooting: Shooting
  /** For a new run. */
  takeBow(): void
  takeBlade(): void
}

/** What the KM has chosen for it, or else its best weapon on foot. */
function meleeProfile({ state, profile: { sheet } }: Combatant): CombatProfile {
  const profile = profileOf(sheet, state.weapon)
  const [best] = meleeWeapons(sheet.weapons)
    .filter(({ weapon }) => !weapon.traits.includes('mounted'))
    .sort((first, other) => other.equipped.te.total - first.equipped.te.total)
  const isChosen = state.weapon ?? profile.held[0].entry.hand
  return best && !isChosen ? profileOf(sheet, referenceTo(best.entry)) : profile
}

export function archerOf(combatant: Combatant): Archer | undefined {
  const { profile, modifierCache, lastByEffects, state } = combatant
  const values = rangedAt(profile.sheet, state.opensWith)
  if (!values) return undefined
  // The modifiers depend on the weapon that the round is opened with, so each weapon has its own.
  const inMelee = {
    profile: meleeProfile(combatant),
    modifierCache: new Map(),
    lastByEffects: new Map(),
    last: undefined,
  }
  return {
    shooting: {
      weapon: referenceTo(values.entry),
      distance: Math.min(SHOT_METRES, values.range?.total ?? Infinity),
      conditions: { ...PLAIN_CONDITIONS, motion: 'fighting' },
    },
    takeBow: () => void Object.assign(combatant, { profile, modifierCache, lastByEffects, last: undefined }),
    takeBlade() {
      Object.assign(combatant, inMelee)
      combatant.state.opensWith = undefined
      combatant.state.conditions = combatant.state.conditions.filter(({ id }) => id !== RELOADING)
    },
  }
}
