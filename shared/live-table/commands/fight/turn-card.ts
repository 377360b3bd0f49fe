// What the KM has set on the turn card of a player's fighter, which holds for the player's own attack too.
import { keysOf } from '../../../core/keys'
import { blowOfDraft, draftKeyOf, shotsFiredBy, type BlowDraft, type TurnDraft } from '../../../game/fight/attack/draft'
import type { FighterId } from '../../../game/fight/schema'
import { PLAIN_CONDITIONS } from '../../../game/ranged/target'
import type { TableSetup } from '../../../game/table/setup'
import type { CampaignData } from '../../campaign-data'
import type { ShotSetByKm } from '../../view/turn-types'
import type { FighterInEncounter } from './turn'

interface SetForTarget {
  blow?: BlowDraft
  dodges?: boolean
  shot?: ShotSetByKm
  /** Not for the players: with the distance it gives the target's VÉ. */
  szorzo?: number
}

export interface TurnCard {
  /** Once the KM has chosen one, or set something for it. */
  target?: FighterId
  at(target: FighterId): SetForTarget
}

function draftOf({ fight: { draft } }: TableSetup, { encounter, fighter }: FighterInEncounter): Partial<TurnDraft> {
  const isOfThisTurn = draft?.of === draftKeyOf(encounter) && encounter.turn === fighter.id
  return isOfThisTurn && draft.outOfTurn === undefined ? draft : {}
}

/** Only what the KM has changed: the card's own motion rests on the target's secret effects too. */
function conditionsSet(
  { conditions, aimedAt = '' }: TableSetup['shot'],
  isItsTarget: boolean,
): ShotSetByKm['conditions'] {
  const [, , usualMotion] = aimedAt.split(',')
  function isSet(key: keyof typeof conditions): boolean {
    if (key !== 'motion') return conditions[key] !== PLAIN_CONDITIONS[key] && (key !== 'size' || isItsTarget)
    return isItsTarget && usualMotion !== 'motionless' && conditions.motion !== usualMotion
  }
  return Object.fromEntries(keysOf(conditions).flatMap((key) => (isSet(key) ? [[key, conditions[key]]] : [])))
}

function handlingSet(
  data: CampaignData,
  { handling, weapon, shotsFired }: TableSetup['shot'],
  { encounter, fighter }: FighterInEncounter,
): ShotSetByKm['handling'] {
  if (weapon !== fighter.opensWith) return {}
  // The KM's window forgets a spent aim only while it shows the card.
  const told = handling.aimRounds ? data.running.find(({ id }) => id === encounter.id) : undefined
  const aimRounds = told && shotsFiredBy(told, fighter.id) === shotsFired ? handling.aimRounds : undefined
  return Object.fromEntries(Object.entries({ ...handling, aimRounds }).filter(([, value]) => value))
}

/** `fighting` is the whole fight, as the KM's card has it. */
export function turnCardOf(data: CampaignData, fighting: FighterInEncounter): TurnCard {
  const setup = data.kmSetup
  const { shot } = setup
  const isAimed = shot.aimedBy === [fighting.encounter.id, fighting.fighter.id].join()
  const handling = isAimed ? handlingSet(data, shot, fighting) : {}
  const draft = draftOf(setup, fighting)
  function at(target: FighterId): SetForTarget {
    const blow = blowOfDraft(draft, fighting.fighter, target)
    if (!isAimed) return { blow }
    const isItsTarget = shot.aimedAt?.split(',')[1] === String(target)
    const szorzo = isItsTarget ? shot.szorzo : undefined
    return {
      blow,
      dodges: draft.target === target ? draft.dodges : undefined,
      szorzo,
      shot: {
        distance: shot.distance === shot.startingDistance ? undefined : shot.distance,
        conditions: szorzo === undefined ? conditionsSet(shot, isItsTarget) : PLAIN_CONDITIONS,
        hasSzorzo: szorzo !== undefined || undefined,
        handling,
      },
    }
  }
  return { target: draft.target, at }
}
