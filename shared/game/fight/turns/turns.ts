// 063, 064_02: the order of a round, and the passes in which everyone makes one attack.
import { UNARMED } from '../catalog/condition-ids'
import {
  attacksLeft,
  foesOf,
  isUp,
  mayAct,
  sortOrder,
  currentModifiers,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import { initiativeValueOf, A_WHOLE_ORDER, rankOf } from './initiative-value'
import { payForTactics } from './tactic-costs'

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
