// A cast as a step of a fight.
import type { Roller } from '../../core/dice'
import { Refusal } from '../../core/refusal'
import { memoize } from '../../core/memoize'
import type { Character } from '../character/schema'
import type { Effect } from '../effects/schema'
import { inflictHarm } from '../fight/attack/blow'
import { characterWithMarkedBoxes } from '../fight/attack/checks'
import { isOriginal, type Encounter, type FighterId } from '../fight/schema'
import { fighterName } from '../fight/fighter-names'
import { diceFrom } from '../fight/state/dice'
import {
  combatantAt,
  currentModifiers,
  fightStateOf,
  isUp,
  markedBoxesOf,
  stateBeforeTiedBlows,
  type Combatant,
  type FightContext,
  type FightState,
} from '../fight/state/fight-state'
import { applyStep } from '../fight/state/steps'
import { gainEffect, loseEffects } from '../fight/turns/effects'
import { spendRound } from '../fight/turns/rounds'
import { deriveSheet, type Sheet } from '../sheet'
import type { TypedFaces } from '../table/dice'
import type { Rolled } from '../table/die'
import { rollCast } from './cast-results'
import { planCast, type CastOrder, type CastContext, type Participant } from './cast-plan'
import { backlashOf, payForCasting, type Casting } from './casting-checks'
import { isEndedBy } from './impact'

/** What its tactics and situations do to magic, in the form in which a sheet takes it. */
const magicalCircumstances = (combatant: Combatant): Effect[] =>
  currentModifiers(combatant).sources.flatMap(({ entry, changes: all }) => {
    const changes = all.filter(({ target }) => target === 'casting' || target === 'magicResistance')
    return entry && changes.length > 0 ? [{ kind: 'own' as const, id: entry.id, name: entry.name, changes }] : []
  })

/** A copy has wounds, effects, Kegy and Rekeszek of its own, and a formation the boxes of all its members. */
function sheetOf(fight: FightState, combatant: Combatant, isCaster: boolean): Sheet {
  const { state, profile, members } = combatant
  const { rules, character } = profile.sheet
  // F5: one who was felled by a tied foe still casts.
  const { wounds } = isCaster
    ? characterWithMarkedBoxes(
        profile.sheet,
        stateBeforeTiedBlows(fight, combatant)?.marked ?? markedBoxesOf(combatant),
      )
    : state
  const caster = character.caster && { ...character.caster, ...state.caster }
  const effects = [...(state.effects ?? []), ...magicalCircumstances(combatant)]
  const sheet = deriveSheet(rules, { ...character, wounds, effects, caster })
  if (!members) return sheet
  const { life } = sheet
  return { ...sheet, life: { ...life, ep: { ...life.ep, total: profile.boxes } } }
}

/** Fighters are known by their number in the encounter. */
export function fightCastContext(context: FightContext, encounter: Encounter, casterId: FighterId): CastContext {
  const fight = fightStateOf(context, encounter)
  const caster = combatantAt(fight, casterId)
  const participantOf = memoize((combatant: Combatant): Participant => ({
    id: String(combatant.state.id),
    name: fighterName(combatant.state),
    sheet: sheetOf(fight, combatant, false),
    isFriend: combatant.state.side === caster.state.side,
  }))
  return {
    caster: { ...participantOf(caster), sheet: sheetOf(fight, caster, true) },
    find(id) {
      const combatant = fight.byId.get(Number(id))
      return combatant && participantOf(combatant)
    },
    isFighting: true,
  }
}

export type FightCastOrder = CastOrder & { caster: FighterId; free?: boolean }

export interface FightCast {
  encounter: Encounter
  /** What the caster's own sheet has to be charged; a copy has been charged in the encounter. */
  spent?: { character: string; spends: Casting['spends'] }
}

/** 102_03: it takes the rest of the caster's round, unless the KM has granted it out of turn. */
export function castInFight(
  context: FightContext,
  encounter: Encounter,
  { caster: casterId, free, ...order }: FightCastOrder,
  roll: Roller,
  typed?: TypedFaces,
): FightCast {
  if (!free && encounter.turn !== casterId) throw new Refusal('cannot-cast')
  const plan = planCast(fightCastContext(context, encounter, casterId), order)
  const { impacts, outcome, dice: rolled, duel } = rollCast(plan, roll, typed, true)
  const { spends } = plan.casting
  const backlash = backlashOf(context.rules.edition, { dice: rolled })
  let spent: FightCast['spent']
  const after = applyStep(context, encounter, (fight) => {
    const caster = combatantAt(fight, casterId)
    const thrown: Rolled[] = []
    const dice = diceFrom({ roll }, thrown)
    const marked = impacts.map((impact) => {
      const target = combatantAt(fight, Number(impact.id))
      const wasUp = isUp(target)
      if (impact.wounds) target.state.wounds = impact.wounds
      return { impact, target, wasUp, aftermath: impact.harm && inflictHarm(fight, target, impact.harm, dice) }
    })
    if (!free) spendRound(fight, caster)
    if (isOriginal(caster.state)) spent = { character: caster.state.character, spends }
    else {
      const charged: Character = { ...plan.caster.sheet.character }
      payForCasting(charged, spends)
      caster.state.caster = { kegy: charged.caster?.kegy ?? 0, spentSlots: charged.caster?.spentSlots ?? [] }
    }
    const aftermaths = marked.flatMap(({ target, aftermath }) => (aftermath ? [{ target, ...aftermath }] : []))
    fight.record?.({
      kind: 'cast',
      who: casterId,
      whom: (aftermaths.find(({ saddle }) => saddle === 'asked') ?? marked[0])?.target.state.id,
      what: plan.spell.name,
      success: outcome === 'success',
      free: free || undefined,
      dice: [...rolled, ...thrown],
      duel,
      backlash: backlash && [...backlash],
      results: impacts.map(({ id, result }) => ({ ...result, whom: Number(id) })),
      asks: aftermaths.some(({ saddle }) => saddle === 'asked') ? ['riding'] : undefined,
    })
    for (const { impact, target, wasUp, aftermath } of marked) {
      const who = target.state.id
      if (aftermath?.saddle === 'lost') fight.record?.({ kind: 'unhorsed', who })
      // The cast has told of these already.
      const quietly = { ...fight, record: undefined }
      loseEffects(quietly, target, (held) => isEndedBy(impact, held))
      for (const effect of impact.effects) gainEffect(quietly, target, effect)
      if (wasUp !== isUp(target)) fight.record?.({ kind: wasUp ? 'fell' : 'returned', who })
    }
  })
  return { encounter: after, spent }
}
