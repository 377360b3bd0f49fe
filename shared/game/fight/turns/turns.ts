// 063, 064_02: rounds, initiative, and the passes in which everyone makes one attack.
import type { Roller } from '../../../core/dice'
import { memoize } from '../../../core/memoize'
import { afterRound, effectLabel } from '../../effects/effects'
import { termsOn } from '../../effects/resolve'
import { DAMAGE_DIE, NO_PROTECTION, harmOf } from '../../health/damage'
import { afterHealing, withVeLoss, woundsAfter } from '../../health/wounds'
import { initiativeRoll } from '../../table/initiative'
import { addUp, advantageOf, type Breakdown, type Term } from '../../terms'
import { UNARMED } from '../catalog/condition-ids'
import { rollKept, type Dice } from '../state/dice'
import {
  SPELL,
  attacksLeft,
  boxesOf,
  foesOf,
  isAffected,
  isUp,
  mayAct,
  rangedAt,
  sortOrder,
  currentModifiers,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import { recordHarm, regainVe, regenerateEp } from '../attack/harm'
import { voidWeaponTerms } from '../attack/plan'
import { freshRound, type ActiveEntry, type FighterId, type FighterState } from '../schema'
import type { ActiveModifiers } from '../state/active-modifiers'
import { beginPendingEffects, effectsOrNone } from './effect-start'

/** Beyond any KÉ, so that those who are first or last by rule keep their order among themselves. */
const A_WHOLE_ORDER = 10_000

function keWith(modifiers: ActiveModifiers, opensWith?: string): Breakdown {
  const { sheet, ke } = modifiers.profile
  const other = opensWith === SPELL ? sheet.magic.casting?.ke : rangedAt(sheet, opensWith)?.equipped.ke
  const own: (Term | false | undefined)[] = opensWith
    ? (other ?? sheet.base.ke).terms
    : [...ke, ...voidWeaponTerms(modifiers, 'ke')]
  return addUp([...own, ...termsOn(modifiers.sources, 'ke')])
}

const openings = memoize<ActiveModifiers, { ke?: Breakdown; advantage: number }>(() => ({
  ke: undefined,
  advantage: 0,
}))

/** Kept with the modifiers, which belong to one combatant and so to one opening weapon. */
export function initiativeValueOf(combatant: Combatant): { ke: Breakdown; advantage: number } {
  const modifiers = currentModifiers(combatant)
  const opening = openings(modifiers)
  if (!opening.ke) {
    opening.ke = keWith(modifiers, combatant.state.opensWith)
    opening.advantage = advantageOf(opening.ke.terms)
  }
  return { ke: opening.ke, advantage: opening.advantage }
}

export const isNjk = ({ profile }: Combatant): boolean => profile.sheet.character.kind === 'njk'

/** F30: one with Előny or Hátrány on initiative throws for itself. */
const sharesDie = (combatant: Combatant): boolean => isNjk(combatant) && initiativeValueOf(combatant).advantage === 0

function sharedDieOf(
  { encounter, combatants, fights }: FightState,
  combatant: Combatant,
  roll: Roller,
): number | undefined {
  const isOfAll = encounter.sharedDie === 'all'
  const mate = combatants.find(
    (other) => other.state.now.roll !== undefined && (isOfAll || other.kind === combatant.kind) && sharesDie(other),
  )
  return mate?.state.now.roll ?? (isOfAll ? fights.sharedInitiative?.(roll) : undefined)
}

export function throwInitiative(fight: FightState, combatant: Combatant, roll: Roller): number {
  const shared = fight.encounter.sharedDie && sharesDie(combatant) && sharedDieOf(fight, combatant, roll)
  if (shared) return shared
  const { edition } = combatant.profile.sheet.rules
  const { advantage } = initiativeValueOf(combatant)
  return advantage === 0 ? initiativeRoll(edition, roll) : rollKept(roll, edition.initiative.faces, advantage)
}

export function rankOf(combatant: Combatant): number | undefined {
  const { roll, late } = combatant.state.now
  if (roll === undefined) return undefined
  const { actsFirst, actsLast } = currentModifiers(combatant).combined
  const tier = late || actsLast ? -1 : actsFirst ? 2 : combatant.members ? 1 : 0
  return tier * A_WHOLE_ORDER + initiativeValueOf(combatant).ke.total + roll
}

function recordOrder({ record }: FightState, placed: Combatant[]): void {
  if (!record || placed.length === 0) return
  const order = placed.map((combatant) => {
    const { id, now } = combatant.state
    return { who: id, ke: initiativeValueOf(combatant).ke.total, roll: now.roll ?? 0, late: now.late || undefined }
  })
  record({ kind: 'initiative', order })
}

/** It is to be placed anew. If it was on turn, the turn goes to one who is tied with it, or to whoever is then first. */
export function giveUpPlace(fight: FightState, combatant: Combatant): void {
  const { encounter, order } = fight
  const { id, now } = combatant.state
  if (encounter.turn === id && !now.cleaving) {
    const isPeer = (other: Combatant): boolean =>
      other !== combatant && other.state.now.rank === now.rank && isDue(fight, other)
    encounter.turn = encounter.tied ? order.find(isPeer)?.state.id : undefined
    encounter.tied = encounter.turn !== undefined
  }
  now.rank = undefined
}

const isPlacedTooEarly = (combatant: Combatant): boolean =>
  (combatant.state.now.rank ?? -Infinity) > -A_WHOLE_ORDER / 2 && !!currentModifiers(combatant).combined.actsLast

/** Once the turns have begun, whoever has a die and no place gets one, and one who now has to wait moves to the end. */
export function placeLatecomers(fight: FightState): void {
  const { phase } = fight.encounter
  if (phase !== 'turns' && phase !== 'round-over') return
  if (phase === 'turns')
    for (const combatant of fight.order)
      if (isUp(combatant) && isPlacedTooEarly(combatant) && attacksLeft(fight, combatant) > 0)
        giveUpPlace(fight, combatant)
  const late = fight.combatants.filter(
    (combatant) => combatant.state.now.rank === undefined && combatant.state.now.roll !== undefined && isUp(combatant),
  )
  for (const combatant of late) combatant.state.now.rank = rankOf(combatant)
  recordOrder(fight, late)
}

/** The VÉ that they cost when they are declared. */
export const costOfTactics = (combatant: Combatant): number =>
  combatant.state.tactics.length > 0 ? (currentModifiers(combatant).combined.veLossOnDeclaring?.amount ?? 0) : 0

/** F43: a tactic that is dropped unused costs nothing. */
export function refundTactics({ state }: Combatant, cost: number): void {
  if (!state.now.paid || cost === 0) return
  state.now.paid = false
  state.wounds = withVeLoss(state.wounds, Math.max(0, state.wounds.veLoss - cost))
}

/** Once a round. */
export function payForTactics(combatant: Combatant): void {
  const { state } = combatant
  const costs = !state.now.paid && costOfTactics(combatant)
  if (!costs) return
  state.now.paid = true
  state.wounds = woundsAfter(state.wounds, boxesOf(combatant), { veLoss: costs })
}

const isDue = (fight: FightState, combatant: Combatant): boolean =>
  combatant.state.now.acted < fight.encounter.pass && mayAct(fight, combatant) && attacksLeft(fight, combatant) > 0

function firstDue(fight: FightState, from = 0): number {
  const { order } = fight
  for (let index = from; index < order.length; index += 1) {
    const combatant = order[index]
    if (combatant && isDue(fight, combatant)) return index
  }
  return -1
}

/** Gives the turn to the next fighter who has an attack, in this pass or a new one, or ends the round. */
export function advanceTurn(fight: FightState): Combatant | undefined {
  const { encounter, order } = fight
  let rank = fight.byId.get(encounter.turn ?? 0)?.state.now.rank
  // Tied fighters finish their moment before a latecomer of a higher place.
  let index = encounter.tied ? order.findIndex((other) => other.state.now.rank === rank && isDue(fight, other)) : -1
  if (index < 0) {
    encounter.tied = false
    index = firstDue(fight)
  }
  const { pass } = encounter
  // Players who went ahead of a hidden fighter may have had more than one pass.
  while (index < 0 && order.some(({ state }) => state.now.acted >= encounter.pass)) {
    encounter.pass += 1
    index = firstDue(fight)
  }
  const next = order[index]
  encounter.turn = next?.state.id
  if (!next) {
    encounter.pass = pass
    encounter.phase = 'round-over'
  } else if (!encounter.tied) {
    rank = next.state.now.rank
    encounter.moment += 1
    encounter.tied =
      order[index + 1]?.state.now.rank === rank && order[firstDue(fight, index + 1)]?.state.now.rank === rank
  }
  return next
}

/** F24: drawing a weapon is a race against the quickest foe that it fights. */
function settleDraw(fight: FightState, combatant: Combatant): void {
  const { state } = combatant
  const { leadNeededToDraw, slowDrawCostsAttack } = currentModifiers(combatant).combined
  if (!leadNeededToDraw?.amount || state.now.rank === undefined) return
  const foes = foesOf(fight, combatant).filter((foe) => foe.state.now.rank !== undefined)
  const engaged = foes.filter((foe) => foe.state.target === state.id || foe.state.id === state.target)
  const rivals = engaged.length > 0 ? engaged : foes
  const quickest = Math.max(...rivals.map((foe) => rankOf(foe) ?? 0))
  const lead = state.now.rank - quickest
  if (lead <= 0) {
    state.conditions = [
      ...state.conditions.filter(({ id }) => id !== UNARMED),
      { id: UNARMED, until: fight.encounter.round },
    ]
    fight.record?.({ kind: 'gained', who: state.id, what: fight.fights.conditions.get(UNARMED)?.name })
  } else if (
    lead < leadNeededToDraw.amount &&
    !rivals.every((foe) => currentModifiers(foe).combined.leadNeededToDraw)
  ) {
    state.now.rank = quickest - 0.5
    if (slowDrawCostsAttack) state.now.used += 1
  }
}

export function openTurns(fight: FightState): Combatant | undefined {
  for (const combatant of fight.combatants) {
    if (!isUp(combatant)) continue
    combatant.state.now.rank = rankOf(combatant)
    payForTactics(combatant)
  }
  for (const combatant of fight.combatants) if (combatant.state.conditions.length > 0) settleDraw(fight, combatant)
  sortOrder(fight)
  recordOrder(fight, fight.order)
  const { encounter } = fight
  encounter.phase = 'turns'
  encounter.pass = 1
  encounter.turn = undefined
  encounter.tied = false
  return advanceTurn(fight)
}

/** Keeps the list itself if all of it stays. */
export const keepOnly = (choices: ActiveEntry[], stays: (choice: ActiveEntry) => boolean): ActiveEntry[] =>
  choices.every(stays) ? choices : choices.filter(stays)

function endCharge({ fights }: FightState, state: FighterState): void {
  const spent = state.tactics.filter(({ id }) => fights.tactics.get(id)?.oncePerFight).map(({ id }) => id)
  if (spent.length > 0) state.tried = [...state.tried, ...spent]
  state.tactics = keepOnly(state.tactics, ({ id }) => fights.tactics.get(id)?.lasts !== 'exchange')
}

/** F4: a charge ends once it is struck and answered. One from the saddle holds to the round's end, as it bars more attacks. */
export function endChargeIfAnswered(fight: FightState, combatant: Combatant): void {
  const { charged, answered } = combatant.state.now
  if (charged && answered && currentModifiers(combatant).combined.maxAttacks === undefined)
    endCharge(fight, combatant.state)
}

/** F31: a charge waits for no reply from one who is out, and a grapple or a hold ends with either of the two. */
export function releaseFromFallen(fight: FightState): void {
  const { byId, fights } = fight
  const isOut = (id: FighterId): boolean => {
    const combatant = byId.get(id)
    return !combatant || !mayAct(fight, combatant)
  }
  for (const combatant of fight.combatants) {
    const { state } = combatant
    if (state.now.chargedAt && !state.now.answered && isOut(state.now.chargedAt)) {
      state.now.answered = true
      endChargeIfAnswered(fight, combatant)
    }
    for (const choice of state.conditions) {
      const entry = fights.conditions.get(choice.id)
      // One who has fallen can still be guarded.
      if (!choice.other || entry?.other === 'ward' || !(isOut(choice.other) || isOut(state.id))) continue
      state.conditions = state.conditions.filter(({ id }) => id !== choice.id)
      if (!isOut(state.id)) fight.record?.({ kind: 'lost', who: state.id, what: entry?.name })
    }
  }
}

function wasteAway(fight: FightState, combatant: Combatant, dice: Dice): void {
  const { burning, bleeding, undead } = currentModifiers(combatant).combined
  if (!burning && !bleeding) return
  const { id: who } = combatant.state
  const { rules, character } = combatant.profile.sheet
  const fire = burning && { sp: dice('damage', who, DAMAGE_DIE, 0) + (burning.amount ?? 0), fire: true }
  const burn = fire && harmOf(rules.edition, fire, { ...NO_PROTECTION, undead: undead && true }, character)
  const harm = burn?.net.total ? burn.harm : { ep: 0, fp: 0, veLoss: 0 }
  if (bleeding && fight.encounter.round % (bleeding.amount ?? 1) === 0) harm.ep += 1
  if (harm.ep + harm.fp > 0) recordHarm(fight, combatant, harm, dice)
}

function healAtRoundsEnd(fight: FightState, combatant: Combatant): void {
  const { state } = combatant
  const ep = currentModifiers(combatant).combined.healing?.amount
  if (!ep || state.wounds.ep === 0 || state.wounds.state === 'dead') return
  state.wounds = afterHealing(state.wounds, { ep })
  fight.record?.({ kind: 'healed', who: state.id })
}

/** The same list each time, so that the simulator knows its modifiers again in every run. */
const leftAfterRound = memoize(afterRound)

/** E10 */
function runDownEffects(fight: FightState, state: FighterState): void {
  if (!state.effects) return
  const left = leftAfterRound(state.effects)
  if (fight.record)
    for (const effect of state.effects)
      if (afterRound([effect]).length === 0) fight.record({ kind: 'lost', who: state.id, what: effectLabel(effect) })
  state.effects = effectsOrNone(left)
}

/** 082: hatred opens with its charge. The KM takes it back where there is no room. */
function declareCharge(fight: FightState, combatant: Combatant, id: string): void {
  const { state } = combatant
  const entry = fight.fights.tactics.get(id)
  const { owner, combined } = currentModifiers(combatant)
  if (!entry || state.tried.includes(id) || combatant.members || combined.tactics?.ban || entry.bars?.(owner)) return
  state.tactics = [{ id }]
  fight.record?.({ kind: 'gained', who: state.id, what: entry.name })
}

function endWhatLastedTheRound(fight: FightState, state: FighterState): void {
  const { round } = fight.encounter
  if (state.conditions.length > 0)
    state.conditions = keepOnly(state.conditions, ({ until }) => until === undefined || until > round)
  if (state.tactics.length > 0) endCharge(fight, state)
}

function beginRoundOf(state: FighterState): void {
  state.now = freshRound(state.owed)
  state.owed = 0
}

/** Ends the round that is running, if any, and waits for the next one's initiative. */
export function startNextRound(fight: FightState, dice: Dice): void {
  const { encounter } = fight
  const ended = encounter.round
  encounter.tied = false
  encounter.turn = undefined
  for (const combatant of fight.combatants) {
    const { state } = combatant
    if (ended > 0 && isAffected(state)) {
      if (state.wounds.state !== 'dead') wasteAway(fight, combatant, dice)
      healAtRoundsEnd(fight, combatant)
      runDownEffects(fight, state)
    }
    if (ended > 0) endWhatLastedTheRound(fight, state)
  }
  // The round also passes for those who are away or in a formation.
  for (const state of encounter.fighters) {
    if (fight.byId.has(state.id)) continue
    if (ended > 0) endWhatLastedTheRound(fight, state)
    if (ended > 0 && state.within) runDownEffects(fight, state)
    beginRoundOf(state)
  }
  if (ended === 0) beginPendingEffects(fight)
  encounter.round += 1
  encounter.pass = 0
  encounter.phase = 'initiative'
  for (const combatant of fight.combatants) {
    const { state } = combatant
    if (isUp(combatant)) {
      const { veRegeneration, epRegeneration, lastRoundsVeLossReturns, undead, forcedCharge } =
        currentModifiers(combatant).combined
      if (forcedCharge?.tactic) declareCharge(fight, combatant, forcedCharge.tactic)
      if (epRegeneration?.amount && regenerateEp(combatant, epRegeneration.amount))
        fight.record?.({ kind: 'healed', who: state.id })
      const most = undead ? Infinity : (veRegeneration?.amount ?? 0) + (lastRoundsVeLossReturns ? state.now.fatigue : 0)
      const amount = most > 0 ? regainVe(combatant, most, undead && fight.fights.undeadRegainAll) : 0
      if (amount > 0) fight.record?.({ kind: 'recovered', who: state.id, amount })
    }
    beginRoundOf(state)
  }
}

/** One attack is spent; a Kaszabolás that it earned is struck before the turn moves on. */
export function spendAttack(fight: FightState, { state: { now } }: Combatant): void {
  if (now.cleaving) now.cleaving = false
  else now.used += 1
  now.acted = Math.max(now.acted, fight.encounter.pass)
}

export function loseAttack(fight: FightState, combatant: Combatant): void {
  const { state } = combatant
  if (attacksLeft(fight, combatant) > 0) spendAttack(fight, combatant)
  else state.owed += 1
}
