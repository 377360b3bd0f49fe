// Two computers number their new fighters alike, so one side's get other numbers, wherever they are named.
import type { ActiveEntry, StoredEncounter, FightEvent, FighterId, StoredFighter } from '../fight/schema'

/** With `idOf` applied to each fighter's id and to every mention of it. */
export function withFighterIds(encounter: StoredEncounter, idOf: (id: FighterId) => FighterId): StoredEncounter {
  const one = (id: FighterId | undefined): FighterId | undefined => id && idOf(id)
  const choice = (each: ActiveEntry): ActiveEntry => ({ ...each, other: one(each.other) })
  const fighter = (each: StoredFighter): StoredFighter => ({
    ...each,
    id: idOf(each.id),
    target: one(each.target),
    within: one(each.within),
    members: each.members?.map(idOf),
    tactics: each.tactics.map(choice),
    conditions: each.conditions.map(choice),
    now: { ...each.now, chargedAt: one(each.now.chargedAt), met: each.now.met?.map(idOf) },
  })
  const event = (each: FightEvent): FightEvent => ({
    ...each,
    who: one(each.who),
    whom: one(each.whom),
    dice: each.dice?.map((die) => ({ ...die, by: one(die.by) })),
    results: each.results?.map((result) => ({ ...result, whom: one(result.whom) })),
    order: each.order?.map((place) => ({ ...place, who: idOf(place.who) })),
  })
  return {
    ...encounter,
    turn: one(encounter.turn),
    fighters: encounter.fighters.map(fighter),
    story: encounter.story.map(event),
  }
}

/** Each fighter gets the id and the copy's number of the `known` one with its uid, or else ones that none of those has. */
export function renumbered(encounter: StoredEncounter, known: StoredFighter[]): StoredEncounter {
  const all = [...known, ...encounter.fighters]
  const newIds = new Map<FighterId, FighterId>()
  function renumber(fighter: StoredFighter): Pick<StoredFighter, 'id' | 'number'> {
    const same = known.find(({ uid }) => uid === fighter.uid)
    if (same) return { id: same.id, number: fighter.number && (same.number ?? fighter.number) }
    const isCopy = ({ character, number }: StoredFighter): boolean => character === fighter.character && !!number
    const isIdTaken = known.some(({ id }) => id === fighter.id)
    const isNumberTaken = known.some((other) => isCopy(other) && other.number === fighter.number)
    return {
      id: isIdTaken ? Math.max(...all.map(({ id }) => id)) + 1 : fighter.id,
      number: isNumberTaken ? Math.max(...all.filter(isCopy).map(({ number = 0 }) => number)) + 1 : fighter.number,
    }
  }
  const fighters = encounter.fighters.map((fighter) => {
    const { id, number } = renumber(fighter)
    all.push({ ...fighter, id, number })
    newIds.set(fighter.id, id)
    return { ...fighter, number }
  })
  return withFighterIds({ ...encounter, fighters }, (id) => newIds.get(id) ?? id)
}
