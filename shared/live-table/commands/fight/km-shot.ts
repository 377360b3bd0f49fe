// What the KM has set on the turn card of a player's archer, which holds for the player's own shot too.
import { keysOf } from '../../../core/keys'
import { draftKeyOf } from '../../../game/fight/attack/draft'
import type { FighterId } from '../../../game/fight/schema'
import { PLAIN_CONDITIONS } from '../../../game/ranged/target'
import type { TableSetup } from '../../../game/table/setup'
import type { ShotSetByKm } from '../../view/turn-types'
import type { FighterInEncounter } from './turn'

const isAimedBy = ({ shot }: TableSetup, { encounter, fighter }: FighterInEncounter): boolean =>
  shot.aimedBy === [encounter.id, fighter.id].join()

/** The target of the KM's card, and the motion that the card gave it by itself. */
function aimOf({ shot }: TableSetup): { target: FighterId; usualMotion?: string } {
  const [, target, usualMotion] = shot.aimedAt?.split(',') ?? []
  return { target: Number(target), usualMotion }
}

/** Only what the KM has changed: the card's own motion rests on the target's secret effects too. */
export function shotSetByKm(setup: TableSetup, shooter: FighterInEncounter, target: FighterId): ShotSetByKm {
  if (!isAimedBy(setup, shooter)) return { conditions: {} }
  const { distance, startingDistance, conditions } = setup.shot
  const aim = aimOf(setup)
  function isSet(key: keyof typeof conditions): boolean {
    if (key !== 'motion') return conditions[key] !== PLAIN_CONDITIONS[key] && (key !== 'size' || aim.target === target)
    return aim.target === target && aim.usualMotion !== 'motionless' && conditions.motion !== aim.usualMotion
  }
  return {
    distance: distance === startingDistance ? undefined : distance,
    conditions: Object.fromEntries(keysOf(conditions).flatMap((key) => (isSet(key) ? [[key, conditions[key]]] : []))),
  }
}

export function dodgesByKm(setup: TableSetup, shooter: FighterInEncounter, target: FighterId): boolean {
  const { of, dodges = false } = setup.fight.draft ?? {}
  return dodges && of === draftKeyOf(shooter.encounter) && isAimedBy(setup, shooter) && aimOf(setup).target === target
}
