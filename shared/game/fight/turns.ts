// 063, 064_02: rounds, initiative, and the passes in which everyone makes one attack.
import type { Roller } from '../../core/dice'
import { onceFor } from '../../core/once'
import { DAMAGE_DIE, NO_PROTECTION, harmOf } from '../health/damage'
import { woundsAfter } from '../health/wounds'
import { initiativeRoll } from '../table/initiative'
import { addUp, advantageOf, type Breakdown, type Term } from '../terms'
import { UNARMED } from './condition-ids'
import { rollKept, type Dice } from './dice'
import {
  SPELL,
  attacksLeft,
  boxesOf,
  foesOf,
  isUp,
  mayAct,
  rangedAt,
  sortOrder,
  standNow,
  type Combatant,
  type Field,
} from './field'
import { markExhaustion, regain, regrow, suffer } from './harm'
import { grappleTerms } from './plan'
import { freshRound, type Choice, type FighterId } from './schema'
import { termsOf, type Stand } from './stand'

/** Beyond any KÉ, so that those who are first or last by rule keep their order among themselves. */
const A_WHOLE_ORDER = 10_000

function keWith(stand: Stand, opensWith?: string): Breakdown {
  const { sheet, ke } = stand.profile
  const other = opensWith === SPELL ? sheet.magic.casting?.ke : rangedAt(sheet, opensWith)?.equipped.ke
  const own: (Term | false | undefined)[] = opensWith
    ? (other ?? sheet.base.ke).terms
    : [...ke, ...grappleTerms(stand, 'ke')]
  return addUp([...own, ...termsOf(stand.parts, 'ke', 'keSteps')])
}

const openings = onceFor<Stand, { ke?: Breakdown; advantage: number }>(() => ({ ke: undefined, advantage: 0 }))

/** A stand belongs to one combatant, and so to one way of opening. */
export function openingOf(combatant: Combatant): { ke: Breakdown; advantage: number } {
  const stand = standNow(combatant)
  const opening = openings(stand)
  if (!opening.ke) {
    opening.ke = keWith(stand, combatant.state.opensWith)
    opening.advantage = advantageOf(opening.ke.terms)
  }
  return { ke: opening.ke, advantage: opening.advantage }
}

export const isNjk = ({ profile }: Combatant): boolean => profile.sheet.character.kind === 'njk'

/** F30: one with Előny or Hátrány on initiative throws for itself. */
const sharesDie = (combatant: Combatant): boolean => isNjk(combatant) && openingOf(combatant).advantage === 0

function sharedDieOf({ encounter, combatants, fights }: Field, combatant: Combatant, roll: Roller): number | undefined {
  const isOfAll = encounter.sharedDie === 'all'
  const mate = combatants.find(
    (other) => other.state.now.roll !== undefined && (isOfAll || other.kind === combatant.kind) && sharesDie(other),
  )
  return mate?.state.now.roll ?? (isOfAll ? fights.sharedInitiative?.(roll) : undefined)
}

export function throwInitiative(field: Field, combatant: Combatant, roll: Roller): number {
  const shared = field.encounter.sharedDie && sharesDie(combatant) && sharedDieOf(field, combatant, roll)
  if (shared) return shared
  const { edition } = combatant.profile.sheet.rules
  const { advantage } = openingOf(combatant)
  return advantage === 0 ? initiativeRoll(edition, roll) : rollKept(roll, edition.initiative.faces, advantage)
}

export function rankOf(combatant: Combatant): number | undefined {
  const { roll, late } = combatant.state.now
  if (roll === undefined) return undefined
  const { place } = standNow(combatant).all
  const tier = late || place === 'last' ? -1 : place === 'first' ? 2 : combatant.members ? 1 : 0
  return tier * A_WHOLE_ORDER + openingOf(combatant).ke.total + roll
}

function tellOrder({ tell }: Field, placed: Combatant[]): void {
  if (!tell || placed.length === 0) return
  const order = placed.map((combatant) => {
    const { id, now } = combatant.state
    return { who: id, ke: openingOf(combatant).ke.total, roll: now.roll ?? 0, late: now.late || undefined }
  })
  tell({ kind: 'initiative', order })
}

/** Once the turns have begun, whoever has a die and no place gets one among the others. */
export function placeLatecomers(field: Field): void {
  const { phase } = field.encounter
  if (phase !== 'turns' && phase !== 'round-over') return
  const late = field.combatants.filter(
    (combatant) => combatant.state.now.rank === undefined && combatant.state.now.roll !== undefined && isUp(combatant),
  )
  for (const combatant of late) combatant.state.now.rank = rankOf(combatant)
  tellOrder(field, late)
}

/** What a tactic costs when it is declared, once a round. */
export function payForTactics(combatant: Combatant): void {
  const { state } = combatant
  const costs = state.tactics.length > 0 && !state.now.paid && standNow(combatant).all.costs
  if (!costs) return
  state.now.paid = true
  state.wounds = woundsAfter(state.wounds, boxesOf(combatant), { veLoss: costs })
}

const isDue = (field: Field, combatant: Combatant): boolean =>
  combatant.state.now.acted < field.encounter.pass && mayAct(field, combatant) && attacksLeft(field, combatant) > 0

function firstDue(field: Field, from = 0): number {
  const { order } = field
  for (let index = from; index < order.length; index += 1) {
    const combatant = order[index]
    if (combatant && isDue(field, combatant)) return index
  }
  return -1
}

/** Gives the turn to the next fighter who has an attack, in this pass or a new one, or ends the round. */
export function advance(field: Field): Combatant | undefined {
  const { encounter, order } = field
  let rank = field.byId.get(encounter.turn ?? 0)?.state.now.rank
  // Tied fighters finish their moment before a latecomer of a higher place.
  let index = encounter.tied ? order.findIndex((other) => other.state.now.rank === rank && isDue(field, other)) : -1
  if (index < 0) {
    encounter.tied = false
    index = firstDue(field)
  }
  if (index < 0) {
    encounter.pass += 1
    index = firstDue(field)
  }
  const next = order[index]
  encounter.turn = next?.state.id
  if (!next) {
    encounter.pass -= 1
    encounter.phase = 'round-over'
  } else if (!encounter.tied) {
    rank = next.state.now.rank
    encounter.moment += 1
    encounter.tied =
      order[index + 1]?.state.now.rank === rank && order[firstDue(field, index + 1)]?.state.now.rank === rank
  }
  return next
}

/** F24: drawing a weapon is a race against the quickest foe that it fights. */
function settleDraw(field: Field, combatant: Combatant): void {
  const { state } = combatant
  const { draws } = standNow(combatant).all
  if (!draws || state.now.rank === undefined) return
  const foes = foesOf(field, combatant).filter((foe) => foe.state.now.rank !== undefined)
  const engaged = foes.filter((foe) => foe.state.target === state.id || foe.state.id === state.target)
  const rivals = engaged.length > 0 ? engaged : foes
  const quickest = Math.max(...rivals.map((foe) => rankOf(foe) ?? 0))
  const lead = state.now.rank - quickest
  if (lead <= 0) {
    state.conditions = [
      ...state.conditions.filter(({ id }) => id !== UNARMED),
      { id: UNARMED, until: field.encounter.round },
    ]
    field.tell?.({ kind: 'gained', who: state.id, what: field.fights.conditions.get(UNARMED)?.name })
  } else if (lead < draws.lead && !rivals.every((foe) => standNow(foe).all.draws)) {
    state.now.rank = quickest - 0.5
    if (draws.costsAttack) state.now.used += 1
  }
}

export function openTurns(field: Field): Combatant | undefined {
  for (const combatant of field.combatants) {
    if (!isUp(combatant)) continue
    combatant.state.now.rank = rankOf(combatant)
    payForTactics(combatant)
  }
  for (const combatant of field.combatants) if (combatant.state.conditions.length > 0) settleDraw(field, combatant)
  sortOrder(field)
  tellOrder(field, field.order)
  const { encounter } = field
  encounter.phase = 'turns'
  encounter.pass = 1
  encounter.turn = undefined
  encounter.tied = false
  return advance(field)
}

/** Keeps the list itself if all of it stays. */
export const keepOnly = (choices: Choice[], stays: (choice: Choice) => boolean): Choice[] =>
  choices.every(stays) ? choices : choices.filter(stays)

function endCharge({ fights }: Field, { state }: Combatant): void {
  const spent = state.tactics.filter(({ id }) => fights.tactics.get(id)?.oncePerFight).map(({ id }) => id)
  if (spent.length > 0) state.tried = [...state.tried, ...spent]
  state.tactics = keepOnly(state.tactics, ({ id }) => fights.tactics.get(id)?.lasts !== 'exchange')
}

/** F4: a charge ends once it is struck and answered. One from the saddle holds to the round's end, as it bars more attacks. */
export function closeExchange(field: Field, combatant: Combatant): void {
  const { charged, answered } = combatant.state.now
  if (charged && answered && standNow(combatant).all.mostAttacks === undefined) endCharge(field, combatant)
}

/** F31: a charge waits for no reply from one who is out, and a grapple or a hold ends with either of the two. */
export function releaseFromFallen(field: Field): void {
  const { byId, fights } = field
  const isOut = (id: FighterId): boolean => {
    const combatant = byId.get(id)
    return !combatant || !mayAct(field, combatant)
  }
  for (const combatant of field.combatants) {
    const { state } = combatant
    if (state.now.chargedAt && !state.now.answered && isOut(state.now.chargedAt)) {
      state.now.answered = true
      closeExchange(field, combatant)
    }
    for (const choice of state.conditions) {
      const entry = fights.conditions.get(choice.id)
      // One who has fallen can still be guarded.
      if (!choice.other || entry?.other === 'ward' || !(isOut(choice.other) || isOut(state.id))) continue
      state.conditions = state.conditions.filter(({ id }) => id !== choice.id)
      if (!isOut(state.id)) field.tell?.({ kind: 'lost', who: state.id, what: entry?.name })
    }
  }
}

function wasteAway(field: Field, combatant: Combatant, dice: Dice): void {
  const { burns, bleeds, undead } = standNow(combatant).all
  const { id: who } = combatant.state
  const { rules, character } = combatant.profile.sheet
  const fire = burns === undefined ? undefined : { sp: dice('damage', who, DAMAGE_DIE, 0) + burns, fire: true }
  const burn = fire && harmOf(rules.edition, fire, { ...NO_PROTECTION, undead }, character)
  const harm = burn?.net.total ? burn.harm : { ep: 0, fp: 0, veLoss: 0 }
  if (bleeds && field.encounter.round % bleeds === 0) harm.ep += 1
  if (harm.ep + harm.fp === 0) return
  const fell = suffer(field, combatant, harm, dice)
  field.tell?.({ kind: 'harmed', whom: who, harm })
  if (fell) field.tell?.({ kind: 'fell', who })
}

/** 082: hatred opens with its charge. The KM takes it back where there is no room. */
function declareCharge(field: Field, combatant: Combatant, id: string): void {
  const { state } = combatant
  const entry = field.fights.tactics.get(id)
  const { bearer, all } = standNow(combatant)
  if (!entry || state.tried.includes(id) || combatant.members || all.noTactics || entry.bars?.(bearer)) return
  state.tactics = [{ id }]
  field.tell?.({ kind: 'gained', who: state.id, what: entry.name })
}

/** Ends the round that is running, if any, and waits for the next one's initiative. */
export function turnRound(field: Field, dice: Dice): void {
  const { encounter } = field
  const ended = encounter.round
  encounter.tied = false
  encounter.turn = undefined
  for (const combatant of field.combatants) {
    const { state } = combatant
    // What was given to it in the preparation takes its toll only now.
    if (ended === 0 && state.conditions.length > 0) markExhaustion(field, combatant, standNow(combatant).all)
    if (ended > 0 && state.conditions.length > 0) {
      if (state.wounds.state !== 'dead') wasteAway(field, combatant, dice)
      state.conditions = keepOnly(state.conditions, ({ until }) => until === undefined || until > ended)
    }
    if (ended > 0 && state.tactics.length > 0) endCharge(field, combatant)
  }
  encounter.round += 1
  encounter.pass = 0
  encounter.phase = 'initiative'
  for (const combatant of field.combatants) {
    const { state } = combatant
    if (isUp(combatant)) {
      const { regains = 0, regainsRound, heals, undead, charges } = standNow(combatant).all
      if (charges) declareCharge(field, combatant, charges)
      if (heals && regrow(combatant, heals)) field.tell?.({ kind: 'healed', who: state.id })
      const most = undead ? Infinity : regains + (regainsRound ? state.now.fatigue : 0)
      const amount = most > 0 ? regain(combatant, most, undead && field.fights.undeadRegainAll) : 0
      if (amount > 0) field.tell?.({ kind: 'recovered', who: state.id, amount })
    }
    state.now = freshRound(state.owed)
    state.owed = 0
  }
}

/** One attack is spent; a Kaszabolás that it earned is struck before the turn moves on. */
export function spendAttack(field: Field, { state: { now } }: Combatant): void {
  if (now.cleaving) now.cleaving = false
  else now.used += 1
  now.acted = field.encounter.pass
}

export function loseAttack(field: Field, combatant: Combatant): void {
  const { state } = combatant
  if (attacksLeft(field, combatant) > 0) spendAttack(field, combatant)
  else state.owed += 1
}
