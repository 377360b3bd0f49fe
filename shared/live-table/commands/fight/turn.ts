// A character's place in its running fight, and the blow that it may have left half thrown.
import { z } from 'zod'
import { failureOf } from '../../../core/refusal'
import { strike, type Attack } from '../../../game/fight/attack/attack'
import { blowDraftSchema, withBlowDraft, type BlowDraft } from '../../../game/fight/attack/draft'
import type { Shooting } from '../../../game/fight/attack/shooting'
import { isOriginal, type Encounter, type FighterState, type StoredEncounter } from '../../../game/fight/schema'
import type { FightContext } from '../../../game/fight/state/fight-state'
import { isFightingIn } from '../../../game/fight/state/running'
import { syncedWithSheets } from '../../../game/fight/state/sheets'
import type { DiceStepResult } from '../../../game/fight/state/steps'
import { resumed } from '../../../game/fight/throwing'
import { conditionsSchema, handlingSchema } from '../../../game/table/setup'
import { withSeenTurn } from './seen-turn'

export interface FighterInEncounter {
  context: FightContext
  encounter: Encounter
  fighter: FighterState
}

/** Nothing for one who is in no fight, or in a formation, which the KM moves. */
export function findFighter(
  context: FightContext,
  running: StoredEncounter[],
  characterId: string,
): FighterInEncounter | undefined {
  const stored = running.find((each) => isFightingIn(each, characterId))
  const encounter = stored && syncedWithSheets(context, stored)
  const fighter = encounter?.fighters.find((each) => each.character === characterId && isOriginal(each))
  return encounter && fighter && !fighter.within ? { context, encounter, fighter } : undefined
}

/** Names the fighter's next attack. It is made of its own counts, as the fight's would tell of hidden fighters. */
export const turnKeyOf = ({ encounter: { id, round }, fighter: { now } }: FighterInEncounter): string =>
  [id, round, now.used, now.cleaves, Number(now.cleaving)].join()

/** As the players see it. */
export function isOnTurn({ context, encounter, fighter }: FighterInEncounter): boolean {
  const { phase, turn } = withSeenTurn(context, encounter)
  return phase === 'turns' && turn === fighter.id
}

/** With the weapon that the fighter has drawn. */
export type FightShot = Omit<Shooting, 'weapon'>

const keptShotSchema = handlingSchema.extend({
  distance: z.int(),
  conditions: conditionsSchema.or(z.int()),
  dodges: z.boolean().optional(),
})

export interface PlayersAttack {
  target: number
  shot?: FightShot
  /** What the KM has overruled. */
  blow?: BlowDraft
}

export const attackOf = ({ id, opensWith }: FighterState, { target, shot, blow }: PlayersAttack): Attack =>
  withBlowDraft(
    { attacker: id, defender: target, shot: shot && opensWith ? { ...shot, weapon: opensWith } : undefined },
    blow,
  )

interface HalfThrownBlow extends PlayersAttack {
  soFar: DiceStepResult<unknown>
}

/** It lapses with its turn, and when the KM has made the attack impossible. */
export function halfThrownOf(fighting: FighterInEncounter): HalfThrownBlow | undefined {
  const { context, encounter, fighter } = fighting
  const kept = fighter.now.halfThrown
  if (!kept || kept.of !== turnKeyOf(fighting) || !isOnTurn(fighting)) return undefined
  const shot = keptShotSchema.safeParse(kept.shot).data
  if (!shot !== !fighter.opensWith) return undefined
  const begun = { target: kept.target, shot, blow: blowDraftSchema.safeParse(kept.blow).data }
  const attack = attackOf(fighter, begun)
  const seen = withSeenTurn(context, encounter)
  try {
    return { ...begun, soFar: resumed((throws) => strike(context, seen, attack, throws), kept.dice) }
  } catch (error) {
    if (failureOf(error).code === 'unexpected') throw error
    return undefined
  }
}
