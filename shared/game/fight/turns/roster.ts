// Who is in an encounter.
import { Refusal } from '../../../core/refusal'
import type { Character } from '../../character/schema'
import { banOn } from '../../effects/resolve'
import { BLEEDING, STABILISED } from '../../effects/status'
import { unhurt } from '../../health/schema'
import { refusalOf } from '../attack/attack'
import { banWithReason } from '../state/bans'
import {
  combatantAt,
  currentModifiers,
  formationSizeOf,
  isUp,
  type FightContext,
  type FightState,
} from '../state/fight-state'
import {
  MAX_FIGHTERS,
  encounterSchema,
  fighterSchema,
  freshRound,
  isOriginal,
  type Encounter,
  type FighterId,
  type FighterState,
} from '../schema'
import { sharedByAll } from '../state/formation'
import { applyStep } from '../state/steps'
import { effectsOrNone } from './effect-start'
import { advanceTurn } from './turns'

export const newEncounter = (id: string, name: string, sides: string[]): Encounter => ({
  ...encounterSchema.parse({ id, name, sides: sides.map((side) => ({ name: side })) }),
  fighters: [],
})

export const isPresent = ({ out }: FighterState): boolean => out !== 'left'

const highest = (numbers: (number | undefined)[]): number => Math.max(0, ...numbers.map((number) => number ?? 0))

function enlist(
  { encounter, record: tell }: FightState,
  fighter: Partial<FighterState>,
  kind: 'joined' | 'formed',
): void {
  const id = highest(encounter.fighters.map((other) => other.id)) + 1
  encounter.fighters.push({ ...fighterSchema.parse({ ...fighter, id }), wounds: fighter.wounds ?? unhurt() })
  if (encounter.phase !== 'prepared') tell?.({ kind, who: id })
}

/** One who has come back is a combatant only from the next step on, which gives it its place. */
const withReturnersPlaced = (context: FightContext, encounter: Encounter): Encounter =>
  applyStep(context, encounter, () => undefined)

function fighterAt({ fighters }: Encounter, id: FighterId): FighterState {
  const fighter = fighters.find((other) => other.id === id)
  if (!fighter) throw new Refusal('not-found')
  return fighter
}

/** Without a `count` the character itself joins, at most once; with one, so many numbered, unhurt copies of it, each with its effects. */
export function joinEncounter(
  context: FightContext,
  encounter: Encounter,
  character: Character,
  side: number,
  count?: number,
): Encounter {
  const { id: edition } = context.rules.edition
  if (character.edition !== edition) throw new Refusal('mixed-editions', { first: edition, second: character.edition })
  if (!encounter.sides[side]) throw new Refusal('not-found')
  const own = encounter.fighters.filter((fighter) => fighter.character === character.id && !fighter.members)
  const itself = count === undefined ? own.find(isOriginal) : undefined
  const coming = itself && isPresent(itself) ? 0 : (count ?? 1)
  const fighters = encounter.fighters.filter((fighter) => isPresent(fighter) && !fighter.members).length + coming
  if (fighters > MAX_FIGHTERS) throw new Refusal('too-many-fighters', { count: fighters, limit: MAX_FIGHTERS })
  if (itself)
    return moveToSide(
      context,
      isPresent(itself) ? encounter : bringBack(context, encounter, itself.id),
      itself.id,
      side,
    )
  const last = highest(own.map(({ number }) => number))
  const { id, name, wounds, effects } = character
  const copied = effects.filter((effect) => effect.id !== BLEEDING && effect.id !== STABILISED)
  const state =
    count === undefined ? { wounds, effects: effectsOrNone(effects) } : { pendingEffects: effectsOrNone(copied) }
  const joined = applyStep(context, encounter, (fight) => {
    for (let copy = 1; copy <= coming; copy += 1)
      enlist(
        fight,
        { character: id, name, number: count === undefined ? undefined : last + copy, side, ...state },
        'joined',
      )
  })
  // They can begin only on one who is in the fight already.
  return state.pendingEffects ? applyStep(context, joined, () => undefined) : joined
}

export const moveToSide = (context: FightContext, encounter: Encounter, id: FighterId, side: number): Encounter =>
  applyStep(context, encounter, (fight) => {
    if (!encounter.sides[side]) throw new Refusal('not-found')
    const fighter = fighterAt(fight.encounter, id)
    for (const moved of [id, ...(fighter.members ?? [])]) fighterAt(fight.encounter, moved).side = side
  })

function takeOut(fight: FightState, id: FighterId, out: 'left' | 'fallen'): void {
  const { encounter } = fight
  const fighter = fighterAt(encounter, id)
  if (fighter.out === out || fighter.within) return
  fighter.out = out
  for (const other of encounter.fighters)
    if (other.conditions.some((choice) => choice.other === id))
      other.conditions = other.conditions.filter((choice) => choice.other !== id)
  if (encounter.phase !== 'prepared') fight.record?.({ kind: out === 'left' ? 'left' : 'fell', who: id })
  // While its place is still known, so that those tied with it keep their moment.
  if (encounter.turn === id) advanceTurn(fight)
}

/** Before the fight it is simply struck off the list. A formation is disbanded first. */
export function leaveEncounter(context: FightContext, encounter: Encounter, id: FighterId): Encounter {
  const { members } = fighterAt(encounter, id)
  if (members)
    return members.reduce((left, member) => leaveEncounter(context, left, member), disband(context, encounter, id))
  return applyStep(context, encounter, (fight) => {
    takeOut(fight, id, 'left')
    if (encounter.phase !== 'prepared' || encounter.story.length > 0) return
    fight.encounter.fighters = fight.encounter.fighters.filter((fighter) => fighter.id !== id || isPresent(fighter))
    for (const fighter of fight.encounter.fighters) if (fighter.target === id) fighter.target = undefined
  })
}

/** By the KM's word: it yields, flees or sleeps, and its wounds stay as they are. */
export const markFallen = (context: FightContext, encounter: Encounter, id: FighterId): Encounter =>
  applyStep(context, encounter, (fight) => takeOut(fight, id, 'fallen'))

/** Undoes leaving, falling and fainting. It keeps its number, and in the same round its place and what it has spent. */
export function bringBack(context: FightContext, encounter: Encounter, id: FighterId): Encounter {
  const back = applyStep(context, encounter, (fight) => {
    const fighter = fighterAt(fight.encounter, id)
    if (!fighter.out && fighter.wounds.state !== 'unconscious') return
    // A formation that has broken up is formed anew.
    if (fighter.members && fighter.out === 'left') return
    if (fighter.wounds.state === 'unconscious') fighter.wounds.state = undefined
    fighter.out = undefined
    fight.record?.({ kind: 'returned', who: id })
  })
  return withReturnersPlaced(context, back)
}

/** 065_03. The first member's weapon and armour are the formation's. F39: a head that has acted gives it no attack. */
export function formUp(context: FightContext, encounter: Encounter, members: FighterId[], name: string): Encounter {
  const { id: edition, fights } = context.rules.edition
  if (!fights.formations) throw new Refusal('not-in-edition', { edition, option: 'Alakzat' })
  const { min, max } = fights.formations.heads
  return applyStep(context, encounter, (fight) => {
    const all = [...new Set(members)].map((id) => combatantAt(fight, id))
    const first = all[0]?.state
    const isFit = all.every((member) => isUp(member) && !member.members && member.state.side === first?.side)
    if (!first || !isFit || all.length < min || all.length > max) throw new Refusal('bad-formation', { min, max })
    const unfit = all.map((member) => banOn(currentModifiers(member).sources, 'formation')).find(Boolean)
    if (unfit) throw refusalOf(banWithReason('formation', { name: unfit.name ?? '' }))
    const now = freshRound(all.filter(({ state }) => state.now.used > 0 || state.now.done).length)
    enlist(
      fight,
      {
        ...sharedByAll(all.map(({ state }) => state)),
        character: first.character,
        name,
        side: first.side,
        members: all.map(({ state }) => state.id),
        now,
      },
      'formed',
    )
    for (const { state } of all) state.within = fight.encounter.fighters.at(-1)?.id
  })
}

/** The heads that it has lost are its last members, who come out fallen. F39: its action was theirs for the round. */
export function disband(context: FightContext, encounter: Encounter, id: FighterId): Encounter {
  const apart = applyStep(context, encounter, (fight) => {
    const formation = fighterAt(fight.encounter, id)
    if (!formation.members || formation.out === 'left') return
    const combatant = fight.byId.get(id)
    const heads = combatant && isUp(combatant) ? formationSizeOf(combatant) : 0
    for (const [index, memberId] of formation.members.entries()) {
      const member = fighterAt(fight.encounter, memberId)
      member.within = undefined
      if (formation.now.acted > 0 || formation.now.met) member.now.done = true
      if (index >= heads) member.out = 'fallen'
    }
    formation.out = 'left'
    if (encounter.phase !== 'prepared') fight.record?.({ kind: 'disbanded', who: id })
  })
  return withReturnersPlaced(context, apart)
}
