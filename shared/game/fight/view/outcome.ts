// What has just happened in a fight, and whether it is good or bad for the party.
import type { Harm } from '../../health/damage'
import type { Encounter, FightEvent, FighterId } from '../schema'

/** The party is an encounter's first side. */
export const isParty = (side?: number): boolean => side === 0

const MOST_EVENTS = 4
const BY_HAND: FightEvent['kind'][] = ['joined', 'left', 'returned', 'passed', 'overruled', 'healed']

/** The order and the dying have places of their own on the screen. */
const isShownElsewhere = ({ order, kind }: FightEvent): boolean => order !== undefined || kind === 'dying'
const isRolled = ({ harm, dice, kind }: FightEvent): boolean =>
  (harm ?? dice) !== undefined || kind === 'survived' || kind === 'died'

/** The story's end, if that is harm to one fighter after another in one round: a selection's, a fall's or a fire's. */
function latestHarms(events: FightEvent[]): FightEvent[] {
  const victims = new Set<FighterId | undefined>()
  let first = events.length
  for (let index = first - 1; events[index]?.round === events.at(-1)?.round && index >= 0; index -= 1) {
    const { kind, who, whom } = events[index] ?? {}
    const follows = (kind === 'fell' || kind === 'unhorsed') && victimBefore(events, index) === who
    if (follows) continue
    if (kind !== 'harmed' || victims.has(whom)) break
    victims.add(whom)
    first = index
  }
  return victims.size > 1 ? events.slice(first) : []
}

const victimBefore = (events: FightEvent[], index: number): FighterId | undefined =>
  events.findLast(({ kind }, place) => place < index && kind !== 'unhorsed')?.whom

/** The last blow with what came of it, or what the KM has done by hand since. */
export function latestEvents({ story }: Encounter): FightEvent[] {
  const shown = story.filter((event) => !isShownElsewhere(event))
  const harms = latestHarms(shown)
  if (harms.length > 0) return harms
  const recent = shown.slice(-MOST_EVENTS)
  const blow = recent.slice(recent.findLastIndex(isRolled))
  const isApart = ({ kind, who }: FightEvent): boolean =>
    blow[0]?.kind === 'cast' && (kind === 'fell' || kind === 'returned')
      ? false
      : BY_HAND.includes(kind) || (kind === 'fell' && who !== blow[0]?.whom)
  return blow.slice(Math.max(0, blow.findLastIndex(isApart)))
}

type Verdict = 'hit' | 'miss' | 'dodged' | 'tired' | 'success' | 'failure' | 'harmed' | 'fell' | 'survived' | 'died'

interface Outcome {
  verdict: Verdict
  who?: FighterId
  whom?: FighterId
  /** What `whom` suffered. A spell with several targets tells of each in its own words. */
  harm?: Harm
  /** Without one the party had no part in it. */
  forParty?: 'good' | 'bad'
}

function verdictOf({ kind, success, dodged, results = [] }: FightEvent): Verdict | undefined {
  switch (kind) {
    case 'blow':
    case 'shot':
      return dodged ? 'dodged' : success ? 'hit' : 'miss'
    case 'manover':
    case 'cast': {
      const isSpared = results.length > 0 && results.every(({ spared }) => spared === 'missed' || spared === 'resisted')
      return success && !isSpared ? 'success' : 'failure'
    }
    case 'tired':
    case 'harmed':
    case 'fell':
    case 'survived':
    case 'died':
      return kind
    default:
      return undefined
  }
}

/** Nothing for an event that nobody wins or loses, such as a latecomer's joining. */
export function outcomeOf({ fighters }: Encounter, event: FightEvent): Outcome | undefined {
  const verdict = verdictOf(event)
  if (!verdict) return undefined
  const { kind, who, whom, results } = event
  const harm = results?.length === 1 ? results[0]?.harm : event.harm
  const isOfParty = (id?: FighterId): boolean => isParty(fighters.find((fighter) => fighter.id === id)?.side)
  const lostBy = (id?: FighterId): Outcome['forParty'] => (isOfParty(id) ? 'bad' : 'good')

  function forParty(): Outcome['forParty'] {
    if (verdict === 'harmed') return lostBy(whom)
    if (verdict === 'fell' || verdict === 'died') return lostBy(who)
    if (verdict === 'survived') return isOfParty(who) ? 'good' : undefined
    const works = verdict === 'hit' || verdict === 'tired' || verdict === 'success'
    const isHostile = kind !== 'cast' || results?.some((result) => result.harm)
    if (isHostile && isOfParty(whom)) return works ? 'bad' : 'good'
    if (isOfParty(who)) return works ? 'good' : 'bad'
    if (kind === 'cast') return works ? 'bad' : 'good'
    return undefined
  }

  return { verdict, who, whom, harm, forParty: forParty() }
}

/** The first event's, and one for each of the others who were harmed with it. */
export const outcomesOf = (encounter: Encounter, events: FightEvent[]): Outcome[] =>
  events
    .filter(({ kind }, index) => index === 0 || (kind === 'harmed' && events[0]?.kind === 'harmed'))
    .flatMap((event) => outcomeOf(encounter, event) ?? [])
