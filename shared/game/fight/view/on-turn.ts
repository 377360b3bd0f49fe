// What the fight tells of an attacker and its target before the attack is set up.
import type { Conditions } from '../../ranged/target'
import type { FighterRowView } from './view'

/** 072: one who has fallen, cannot move, shoots or casts is still, and anyone else is taken to be in the melee. */
export const motionAsTarget = ({ isMotionless, state }: FighterRowView): Conditions['motion'] =>
  isMotionless || state.opensWith ? 'still' : 'fighting'

/** Which of the round's attacks comes next, from 1. */
export const nextAttackOf = ({ attacks, state }: FighterRowView): number => Math.min(attacks, state.now.used + 1)

/** E7: the paralysed and the fallen too. */
export const mayBeStruck = ({ condition }: FighterRowView): boolean => condition !== 'dead'

export const targetsOf = (rows: FighterRowView[], attacker?: FighterRowView): FighterRowView[] =>
  rows.filter((row) => attacker?.lastBlowAt?.includes(row.id) ?? (mayBeStruck(row) && row !== attacker))

/** The attacker's own side comes last, and in each the fallen after those who stand. */
export const foesFirst = (targets: FighterRowView[], { state: { side } }: FighterRowView): FighterRowView[] =>
  targets.toSorted(
    (first, other) =>
      Number(first.state.side === side) - Number(other.state.side === side) || Number(other.isUp) - Number(first.isUp),
  )
