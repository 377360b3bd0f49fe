// A prepared copy of an encounter that has been played.
import { Refusal } from '../../../core/refusal'
import type { Character } from '../../character/schema'
import { effectLabel } from '../../effects/effects'
import type { Effect } from '../../effects/schema'
import { asAtStart } from '../for-players'
import { isOriginal, type Encounter, type FighterId, type FighterState } from '../schema'
import type { FightContext } from '../state/fight-state'
import { syncedWithSheets } from '../state/sheets'
import { applyStep } from '../state/steps'
import { noneIfEmpty } from './passing-on'
import { formUp, joinEncounter, newEncounter } from './roster'

/** An NJK on a side that has no JK. */
const isFoe = (context: FightContext, { fighters }: Encounter, { side }: FighterState): boolean =>
  !fighters.some((other) => other.side === side && context.sheetOf(other.character)?.character.kind === 'jk')

/** What is formed or disbanded in the preparation has no line in the story. */
function stoodAtStart({ story }: Encounter, { id, members, out }: FighterState): boolean {
  const isTold = (kind: string): boolean => story.some((event) => event.kind === kind && event.who === id)
  return !!members && !isTold('formed') && (out !== 'left' || isTold('disbanded'))
}

/** What the character's sheet had before the fight, as far as the story tells. */
function withoutEffectsOfFight({ fighters, story }: Encounter, character: Character): Character {
  const itself = fighters.find((fighter) => fighter.character === character.id && isOriginal(fighter))
  const gained = [
    ...story.flatMap(({ kind, who, what }) => (kind === 'gained' && who === itself?.id ? [what] : [])),
    ...(itself?.startedWith?.pendingEffects ?? []).map(effectLabel),
  ]
  return { ...character, effects: character.effects.filter((effect) => !gained.includes(effectLabel(effect))) }
}

/** A copy that was there from the start has all its effects in its starting setup. */
const modelOfCopy = (played: Encounter, fighter: FighterState, character: Character): Character =>
  !isOriginal(fighter) && fighter.startedWith ? { ...character, effects: [] } : withoutEffectsOfFight(played, character)

/** Everyone is called what they were called. */
function numberingOfCopy({ fighters }: Encounter, fighter: FighterState): Pick<FighterState, 'number' | 'standsIn'> {
  if (!isOriginal(fighter)) return { number: fighter.number, standsIn: fighter.standsIn }
  const taken = fighters.flatMap(({ character, number }) => (character === fighter.character && number) || [])
  return { number: Math.max(0, ...taken) + 1, standsIn: true }
}

const withNewest = (encounter: Encounter, changes: Partial<FighterState>): Encounter => ({
  ...encounter,
  fighters: encounter.fighters.map((each, index, all) => (index === all.length - 1 ? { ...each, ...changes } : each)),
})

/** An effect that it has anyway is not given a second time. */
function setUpAsBefore(fighter: FighterState, { startedWith = {}, forPlayers }: FighterState): void {
  const { tactics = [], conditions, pendingEffects = [], ...rest } = startedWith
  const held = [...(fighter.effects ?? []), ...(fighter.pendingEffects ?? [])].map(effectLabel)
  const isNew = (effect: Effect): boolean => !held.includes(effectLabel(effect))
  Object.assign(fighter, rest, {
    forPlayers: asAtStart(forPlayers),
    tactics,
    conditions: conditions ?? fighter.conditions,
    pendingEffects: noneIfEmpty([...(fighter.pendingEffects ?? []), ...pendingEffects.filter(isNew)]),
  })
}

/**
 * Everyone who took part, set up as the fight began. The foes are unhurt, unlooted copies, so their sheets stay as the fight
 * left them, and the party comes as it is now. A deleted character is left out.
 */
export function encounterToReplay(context: FightContext, played: Encounter, id: string, name: string): Encounter {
  const sideNames = played.sides.map((side) => side.name)
  let copy = newEncounter(id, name, sideNames)
  const newIds = new Map<FighterId, FighterId>()
  const formerOf = new Map<FighterId, FighterState>()
  function noteNewest(former: FighterState): void {
    const newest = copy.fighters.at(-1)?.id ?? 0
    newIds.set(former.id, newest)
    formerOf.set(newest, former)
  }

  for (const fighter of played.fighters.filter(({ members }) => !members)) {
    const now = context.sheetOf(fighter.character)?.character
    if (!now) continue
    const isCopy = !isOriginal(fighter) || isFoe(context, played, fighter)
    const character = isCopy ? modelOfCopy(played, fighter, now) : now
    copy = joinEncounter(context, copy, character, fighter.side, isCopy ? 1 : undefined)
    if (isCopy) copy = withNewest(copy, { gear: fighter.gear, ...numberingOfCopy(played, fighter) })
    noteNewest(fighter)
  }
  copy = syncedWithSheets(context, copy)

  for (const formation of played.fighters.filter((fighter) => stoodAtStart(played, fighter))) {
    const members = formation.members?.flatMap((member) => newIds.get(member) ?? []) ?? []
    try {
      copy = formUp(context, copy, members, formation.name)
      noteNewest(formation)
    } catch (error) {
      // Too few of them are left, or fit for it, so they fight singly.
      if (!(error instanceof Refusal)) throw error
    }
  }

  return applyStep(context, copy, ({ encounter }) => {
    encounter.sharedDie = played.sharedDie
    encounter.conditions = played.startedWith
    for (const [index, side] of encounter.sides.entries()) side.conditions = played.sides[index]?.startedWith
    for (const fighter of encounter.fighters) setUpAsBefore(fighter, formerOf.get(fighter.id) ?? fighter)
  })
}
