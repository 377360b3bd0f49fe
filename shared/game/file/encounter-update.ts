// How an encounter that comes back is merged into the one that is here.
import { UNKNOWN } from '../../core/merge'
import { isOriginal, type FightEvent, type StoredEncounter, type StoredFighter } from '../fight/schema'
import { matchedLists, sharesUids, withoutStandIn, type MatchableEntry, type Matching } from './match-entries'
import { erasesUnknownKey, mergeOf, type MergeLine, type Merge, type Update } from './merge-lines'
import { renumbered, withFighterIds } from './renumber-fighters'

type Maybe = StoredEncounter | undefined

interface States {
  ours: StoredEncounter
  theirs: StoredEncounter
  bases: Maybe[]
}

function matchedBy<Key extends 'fighters' | 'story'>(
  key: Key,
  { ours, theirs, bases }: States,
  matching: Matching<StoredEncounter[Key][number]>,
): States {
  const lists = matchedLists<StoredEncounter[Key][number]>(
    { ours: ours[key], carried: ours[key], theirs: theirs[key], bases: bases.map((base) => base?.[key] ?? []) },
    matching,
  )
  return {
    ours: { ...ours, [key]: lists.ours },
    theirs: { ...theirs, [key]: lists.theirs },
    bases: bases.map((base, index) => base && { ...base, [key]: lists.bases[index] }),
  }
}

/** One fighter has one uid and one number on every side, and then so has each line of the story. */
function matchedStates(states: States, unsure: Set<string>, isTraced: boolean, hasBase: boolean): States {
  const entriesIn = (encounter: Maybe): MatchableEntry[] =>
    encounter ? [...encounter.fighters, ...encounter.story] : []
  const known = [states.ours, ...states.bases].flatMap(entriesIn)
  const matching = {
    isKnownByName: () => true,
    sharesUids: isTraced || sharesUids(entriesIn(states.theirs), known),
    unsure,
  }
  const nameOf = ({ id, character, number }: StoredFighter): string => [id, character, number].join('/')
  const mayHaveTwin = (fighter: StoredFighter): boolean => hasBase && fighter.number !== undefined
  const { ours, theirs, bases } = matchedBy('fighters', states, { ...matching, nameOf, mayHaveTwin })
  const numbered = [...ours.fighters]
  function withOurNumbers(encounter: StoredEncounter): StoredEncounter {
    const result = renumbered(encounter, numbered)
    numbered.push(...result.fighters)
    return result
  }
  const renumberedBases = bases.map((base) => base && withOurNumbers(base))
  const moment = ({ round, kind, who, whom, dice }: FightEvent): string =>
    [round, kind, who, whom, dice?.map(({ face }) => face)].join('/')
  return matchedBy(
    'story',
    { ours, bases: renumberedBases, theirs: withOurNumbers(theirs) },
    { ...matching, nameOf: moment },
  )
}

/** Whether `own` tells of something that `other` does not, besides who came. */
function hasPlayedOn(own: StoredEncounter, other: StoredEncounter): boolean {
  const told = new Set(other.story.map(({ uid }) => uid))
  return own.story.some(({ uid, kind }) => kind !== 'joined' && !told.has(uid))
}

/** Every fighter and side that it names is in it, and no character is in it twice as itself. */
function holdsTogether(encounter: StoredEncounter): boolean {
  const { fighters, sides } = encounter
  const ids = new Set(fighters.map(({ id }) => id))
  const named = new Set<number>()
  withFighterIds(encounter, (id) => (named.add(id), id))
  const themselves = fighters.filter(isOriginal).map(({ character }) => character)
  return (
    named.size === ids.size &&
    fighters.every(({ side }) => side < sides.length) &&
    new Set(themselves).size === themselves.length
  )
}

const withoutStandIns = (encounter: StoredEncounter): StoredEncounter => ({
  ...encounter,
  fighters: encounter.fighters.map(withoutStandIn),
  story: encounter.story.map(withoutStandIn),
})

export function encounterMerge(
  id: string,
  given: { ours: Maybe; theirs: Maybe; bases: Maybe[] },
  mayHaveNoBase: boolean,
  isTraced: boolean,
): Merge<Maybe> {
  const whole = ['encounter', id]
  const lineOf: Update<Maybe>['lineOf'] = (divergence) => {
    if (erasesUnknownKey(divergence)) return 'ignored'
    return divergence.path[0] === 'name' ? [...whole, 'name'] : whole
  }
  const unsure = new Set<string>()
  const mergeIn = ({ ours, theirs, bases }: typeof given): Merge<Maybe> =>
    mergeOf({ ours, carried: ours, theirs, bases: mayHaveNoBase ? [...bases, UNKNOWN] : bases, lineOf, unsure })
  if (!given.ours || !given.theirs) return mergeIn(given)

  const hasBase = !mayHaveNoBase && given.bases.some(Boolean)
  const states = matchedStates(
    { ours: given.ours, theirs: given.theirs, bases: given.bases },
    unsure,
    isTraced,
    hasBase,
  )
  const merge = mergeIn(states)
  const [ours, theirs] = [given.ours, withoutStandIns(states.theirs)]
  const key = whole.join('|')
  const joined = merge.resultOf({ [key]: 'theirs' }) ?? ours
  // One fight cannot have gone two ways, so then it is one side's or the other's.
  const isEitherOr =
    (hasPlayedOn(states.ours, states.theirs) && hasPlayedOn(states.theirs, states.ours)) || !holdsTogether(joined)
  const isOursUnchanged = mergeOf({
    ...states,
    theirs: states.ours,
    ours: states.theirs,
    carried: states.theirs,
    lineOf,
  }).lines.every((line) => line.key !== key)
  const judged = (line: MergeLine): MergeLine =>
    line.key === key && isEitherOr && !isOursUnchanged ? { ...line, verdict: 'clash', canTakeBoth: false } : line
  return {
    ours,
    // With the numbers of a guess, their next file would not be found in it.
    theirs: unsure.size > 0 ? given.theirs : theirs,
    lines: merge.lines.map(judged),
    resultOf(taken) {
      const result = withoutStandIns(merge.resultOf(taken) ?? ours)
      return isEitherOr && taken[key] === 'theirs' ? { ...theirs, name: result.name } : result
    },
  }
}
