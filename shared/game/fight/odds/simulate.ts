// Plays an encounter out many times with the rules of the live fight. Only the conduct is its own.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { total } from '../../../core/breakdown'
import type { Roller } from '../../../core/dice'
import { archerOf } from './archer'
import { meleePlan, attackContextOf, parrierOf, resolveAttack } from '../attack/blow'
import { rolledDice } from '../state/dice'
import {
  SPELL,
  fightStateOf,
  isAffected,
  isUp,
  sortOrder,
  currentModifiers,
  type FightContext,
  type Combatant,
  type FightState,
} from '../state/fight-state'
import { isWorthyFoe, regainVe } from '../attack/harm'
import { attackPlanOf, type AttackPlan } from '../attack/plan'
import { beginPendingEffects } from '../turns/effect-start'
import { refuseEmptySide } from '../turns/rounds'
import { freshRound, type ActiveEntry, type Encounter, type FighterId, type FighterState } from '../schema'
import { fighterName } from '../fighter-names'
import { lastBlowTargets } from '../turns/last-blow'
import { reload, shotPlan, type Shooting } from '../attack/shooting'
import type { ActiveModifiers } from '../state/active-modifiers'
import { advanceTurn, openTurns, spendAttack } from '../turns/turns'
import { startNextRound } from '../turns/next-round'
import { releaseFromFallen } from '../turns/charges'
import { throwInitiative } from '../turns/initiative-value'

export const DEFAULT_RUNS = 10_000
const MOST_ROUNDS = 100
const MOST_ATTACKERS = 4
const NO_TACTICS: ActiveEntry[] = []
const Z_95 = 1.959964

export interface Forecast {
  runs: number
  seed: number
  sides: { win: number; low: number; high: number }[]
  draw: number
  /** `counts[n]` of the runs ended in round n. */
  rounds: { mean: number; median: number; counts: number[] }
  fighters: { id: FighterId; name: string; side: number; fall: number }[]
}

function wilson(wins: number, runs: number): Forecast['sides'][number] {
  const win = wins / runs
  const z2 = Z_95 ** 2 / runs
  const spread = Math.sqrt(z2 * win * (1 - win) + z2 ** 2 / 4)
  return {
    win,
    low: Math.max(0, (win + z2 / 2 - spread) / (1 + z2)),
    high: Math.min(1, (win + z2 / 2 + spread) / (1 + z2)),
  }
}

export function seededRoller(seed: number): Roller {
  const generator = xoroshiro128plus(seed)
  // Close seeds begin with close numbers.
  generator.jump()
  return (faces) => uniformInt(generator, 1, faces)
}

/** A plan depends only on the two fighters' modifiers, the attack's context and the face of a shot, so each is made once. */
function planner(
  fight: FightState,
): (attacker: Combatant, defender: Combatant, shot?: Shooting, face?: number) => AttackPlan {
  const known = new Map<ActiveModifiers, Map<ActiveModifiers, Map<number, AttackPlan>>>()
  return (attacker, defender, shot, face) => {
    if (!shot && parrierOf(fight, defender) !== defender) return meleePlan(fight, attacker, defender, {})
    const [own, foe] = [currentModifiers(attacker), currentModifiers(defender)]
    const attackContext = attackContextOf(fight, attacker, defender)
    const { nth, column, hindered, charging, turned, answers } = attackContext
    const key =
      (((face ?? 0) * 1000 + nth) * 5 + column) * 32 +
      +hindered +
      2 * +charging +
      4 * +turned +
      (answers ? (answers === 'open' ? 8 : 16) : 0)
    let foes = known.get(own)
    if (!foes) known.set(own, (foes = new Map()))
    let plans = foes.get(foe)
    if (!plans) foes.set(foe, (plans = new Map()))
    let plan = plans.get(key)
    if (!plan) {
      plan = shot ? shotPlan(fight, attacker, defender, shot, face) : attackPlanOf(own, foe, attackContext)
      plans.set(key, plan)
    }
    return plan
  }
}

/** Every key is written out, so that all fighters have one shape. */
const copyOf = (from: FighterState): FighterState => ({
  id: from.id,
  character: from.character,
  name: from.name,
  number: from.number,
  side: from.side,
  wounds: from.wounds,
  out: from.out,
  weapon: from.weapon,
  opensWith: from.opensWith,
  target: from.target,
  tactics: from.tactics,
  conditions: from.conditions,
  effects: from.effects,
  pendingEffects: from.pendingEffects,
  overrules: from.overrules,
  pointsSpent: from.pointsSpent,
  tried: from.tried,
  owed: from.owed,
  members: from.members,
  within: from.within,
  now: { ...from.now },
  before: from.before,
})

/** Each `run` plays so many more fights, and tells the result of all so far, whatever the chunks. */
export function simulation(context: FightContext, start: Encounter, seed: number): { run(runs: number): Forecast } {
  const fighters = start.fighters.map((fighter) => ({
    ...fighter,
    opensWith: fighter.opensWith === SPELL ? undefined : fighter.opensWith,
    now: { ...freshRound(), ...fighter.now },
  }))
  const encounter: Encounter = { ...start, story: [], fighters }
  const fight = fightStateOf(context, encounter)
  refuseEmptySide(fight)
  beginPendingEffects(fight)
  const { combatants, byId, fights } = fight
  const starts = combatants.map((combatant) => ({ combatant, state: combatant.state, falls: 0 }))
  const archers = new Map(
    combatants.flatMap((combatant) => {
      const archer = archerOf(combatant)
      return archer ? [[combatant, archer] as const] : []
    }),
  )
  const hasEntries = fighters.some((state) => state.tactics.length > 0 || isAffected(state))
  // One whom an effect keeps out of the fight, or heals, may be back in a later round.
  const mayReturn = fighters.some(({ effects }) => effects)
  const roll = seededRoller(seed)
  const dice = rolledDice(roll)
  const planFor = planner(fight)
  const wins = start.sides.map(() => 0)
  const counts: number[] = []
  const besiegers = new Int32Array(Math.max(...fighters.map(({ id }) => id)) + 1)
  let standing: Combatant[] = []
  let runs = 0

  function besiege({ target, opensWith }: FighterState): void {
    if (target && !opensWith) besiegers[target] = (besiegers[target] ?? 0) + 1
  }

  /** Tells whether the fight goes on. */
  function recount(): boolean {
    standing = standing.filter(isUp)
    besiegers.fill(0)
    for (const { state } of standing) besiege(state)
    return standing.some(({ state }) => state.side !== standing[0]?.state.side)
  }

  /** Melee reaches an archer only when no other foe has room. A shot needs none. */
  function targetOf({ state, members }: Combatant): Combatant | undefined {
    const kept = !members && byId.get(state.target ?? 0)
    if (kept && isUp(kept)) return kept
    const most = members || state.opensWith ? Infinity : MOST_ATTACKERS
    let found: Combatant | undefined
    let fewest = Infinity
    for (const foe of standing) {
      const { id, side, opensWith } = foe.state
      if (side === state.side || state.now.met?.includes(id)) continue
      const attackers = (besiegers[id] ?? 0) / (foe.members?.length ?? 1)
      const crowd = opensWith ? attackers + MOST_ATTACKERS : attackers
      if (attackers >= most || crowd >= fewest) continue
      found = foe
      fewest = crowd
    }
    state.target = members ? undefined : found?.state.id
    besiege(state)
    return found
  }

  /** Tells whether somebody fell. */
  function act(attacker: Combatant): boolean {
    const defender = lastBlowTargets(fight, attacker)?.[0] ?? targetOf(attacker)
    const shot = attacker.state.opensWith ? archers.get(attacker)?.shooting : undefined
    if (!shot && defender?.state.opensWith) {
      archers.get(defender)?.takeBlade()
      defender.state.target = attacker.state.id
      besiege(defender.state)
    }
    let plan = defender && planFor(attacker, defender, shot)
    if (defender && plan?.ban) {
      ;(plan.ban.code === 'surprised' ? defender : attacker).state.tactics = NO_TACTICS
      plan = planFor(attacker, defender, shot)
    }
    if (!defender || !plan || plan.ban) {
      spendAttack(fight, attacker)
      return false
    }
    const striking = shot && { replan: (face: number) => planFor(attacker, defender, shot, face) }
    const { fell } = resolveAttack(fight, plan, attacker, defender, dice, striking)
    if (shot) reload(fight, attacker, shot.weapon)
    if (fell && isWorthyFoe(attacker, defender)) regainVe(attacker, fights.victoryVe, true)
    if (hasEntries && (fell || encounter.tied)) releaseFromFallen(fight)
    return fell
  }

  function playRound(first: Combatant | undefined): boolean {
    let goesOn = true
    for (let actor = first; actor; actor = actor.state.now.cleaving && isUp(actor) ? actor : advanceTurn(fight)) {
      // F5: one who fell in a tie still strikes.
      if (!goesOn && !encounter.tied) break
      if (act(actor)) goesOn = recount()
    }
    return goesOn
  }

  function play(): void {
    const { phase, round, pass, turn, moment, tied } = start
    Object.assign(encounter, { phase, round, pass, turn, moment, tied })
    for (const { combatant, state } of starts) combatant.state = copyOf(state)
    for (const archer of archers.values()) archer.takeBow()
    standing = combatants
    let goesOn = recount()
    while (goesOn) {
      if (encounter.phase !== 'initiative' && encounter.phase !== 'turns') {
        if (encounter.round >= round + MOST_ROUNDS) break
        startNextRound(fight, dice)
        if (hasEntries) releaseFromFallen(fight)
        if (mayReturn && standing.length < combatants.length) standing = combatants
        if ((standing === combatants || !standing.every(isUp)) && !recount()) break
      }
      for (const combatant of standing) combatant.state.now.roll ??= throwInitiative(fight, combatant, roll)
      const isResumed = encounter.phase === 'turns'
      if (isResumed) sortOrder(fight)
      goesOn = playRound(isResumed ? (byId.get(turn ?? 0) ?? advanceTurn(fight)) : openTurns(fight))
    }
    const side = standing[0]?.state.side
    if (side !== undefined && !recount()) wins[side] = (wins[side] ?? 0) + 1
    while (counts.length <= encounter.round) counts.push(0)
    counts[encounter.round] = (counts[encounter.round] ?? 0) + 1
    for (const entry of starts) if (!isUp(entry.combatant)) entry.falls += 1
    runs += 1
  }

  return {
    run(more) {
      for (let played = 0; played < more; played += 1) play()
      let seen = 0
      return {
        runs,
        seed,
        sides: wins.map((won) => wilson(won, runs)),
        draw: (runs - total(wins)) / runs,
        rounds: {
          mean: total(counts.map((count, round) => count * round)) / runs,
          median: counts.findIndex((count) => (seen += count) >= runs / 2),
          counts: [...counts],
        },
        fighters: starts.map(({ state, falls }) => ({
          id: state.id,
          name: fighterName(state),
          side: state.side,
          fall: falls / runs,
        })),
      }
    },
  }
}
