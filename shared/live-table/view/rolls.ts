// The log's latest rolls and the open call for a roll, as the players get them.
import { memoize } from '../../core/memoize'
import { subjectOfCheck } from '../../game/checks/logging'
import type { FightEvent, StoredEncounter } from '../../game/fight/schema'
import { isInParty } from '../../game/players-view'
import type { RollSubject } from '../../game/table/roll-subject'
import type { LoggedRoll, CampaignData } from '../campaign-data'
import type { PlayersView, SeenCall, SeenName, SeenRoll } from '../view-types'
import { seenDice } from './dice'
import { seenEvents, type NameOf } from './events'
import { seenNames, withNamesakesNumbered, type SeenNames } from './names'
import { seenSubject } from './subjects'

const ROLLS_SEEN = 20

/** The dice of any other are the archers', a fall's or the KM's. */
const OWN_DICE: RollSubject['kind'][] = ['check', 'resistance', 'shot', 'blow', 'damage', 'cast']
const OWN_DICE_IN_FIGHTS: FightEvent['kind'][] = ['blow', 'shot', 'tired', 'manover', 'cast', 'survived', 'died']

interface Names {
  /** Nothing for anyone else. */
  ofJk(id?: string): SeenName | undefined
  inFight(encounter: StoredEncounter): SeenNames
}

function namesAt(data: CampaignData): Names {
  const characterOf = withNamesakesNumbered(data)
  return {
    ofJk(id) {
      const character = id === undefined ? undefined : characterOf(id)
      return character && isInParty(character) ? { name: character.name, camp: 'friend', characterId: id } : undefined
    },
    inFight: memoize((encounter: StoredEncounter) => seenNames(characterOf, encounter)),
  }
}

function seenFightRoll(
  data: CampaignData,
  { id, at, dice, partOf }: LoggedRoll,
  about: Extract<RollSubject, { kind: 'fight' }>,
  { inFight }: Names,
): SeenRoll | undefined {
  const encounter = partOf && data.encounterWithoutStory(partOf.id)
  if (!encounter || encounter.phase === 'prepared') return undefined
  const names = inFight(encounter)
  if (![...names.values()].some(({ characterId }) => characterId)) return undefined
  const nameOf: NameOf = (fighterId = 0) => {
    const name = names.get(fighterId)
    const wasSeen = about.fighters.some((logged) => logged.id === fighterId && !logged.hidden)
    return wasSeen || name?.characterId ? name : undefined
  }
  const told = about.events.flatMap((event) => seenEvents(event, nameOf).map((seen) => ({ event, seen })))
  const main = told.find(({ seen }) => OWN_DICE_IN_FIGHTS.includes(seen.kind)) ?? told[0]
  if (!main) return undefined
  const { kind, who, whom, success, dodged } = main.seen
  const isOwn = who?.characterId !== undefined && OWN_DICE_IN_FIGHTS.includes(kind)
  // A spell's own dice name no fighter.
  const own = dice.filter(({ by }) => (by === undefined ? kind === 'cast' : by === main.event.who))
  return {
    id,
    at,
    who: [who ?? whom ?? []].flat(),
    about: { kind: 'fight', fightId: encounter.id, round: main.event.round, events: told.map(({ seen }) => seen) },
    dice: isOwn ? seenDice(own) : [],
    outcome: dodged ? 'dodged' : success === undefined ? undefined : success ? 'success' : 'failure',
  }
}

/** Nothing for a roll that is secret, struck out, an NJK's, or from before the log noted whose it was. */
export function seenRoll(data: CampaignData, roll: LoggedRoll, names = namesAt(data)): SeenRoll | undefined {
  const { id, at, by, about, dice, outcome, partOf } = roll
  if (roll.secret || roll.struck || !by || !about) return undefined
  if (about.kind === 'fight') return seenFightRoll(data, roll, about, names)
  const rollers = by.map(names.ofJk)
  const subject = rollers[0] && seenSubject(about, names.ofJk)
  if (!subject) return undefined
  const call = data.table.openRoll
  const target = roll.targetShown ?? (partOf && partOf.id === call?.uid && call.targetShown)
  return {
    id,
    at,
    who: rollers.flatMap((roller) => roller ?? []),
    about: subject,
    dice: OWN_DICE.includes(about.kind) ? seenDice(dice, { bonus: rollers.every(Boolean), target }) : [],
    outcome,
  }
}

/** Only those that are seen are counted, or a secret roll would push one of them out. */
export function seenRolls(data: CampaignData): PlayersView['rolls'] {
  const names = namesAt(data)
  const seen: SeenRoll[] = []
  for (const logged of data.rolls) {
    const roll = seenRoll(data, logged, names)
    if (roll && seen.push(roll) === ROLLS_SEEN) break
  }
  return Object.fromEntries(seen.map((roll) => [roll.id, roll]))
}

export function seenCall(data: CampaignData): SeenCall | undefined {
  const open = data.table.openRoll
  if (!open || open.secret) return undefined
  const { uid, at, setup, targetShown } = open
  const { ofJk } = namesAt(data)
  const about = seenSubject(subjectOfCheck({ setup, opponent: 0 }), ofJk)
  const rows = open.rows
    .filter(({ id }) => ofJk(id))
    .map(({ id, result, rollId }) => ({
      characterId: id,
      rollId,
      outcome: result?.outcome,
      dice: seenDice(result?.dice ?? [], { target: targetShown }),
    }))
  const target = targetShown && !setup.opposing ? setup.target : undefined
  return about && rows.length > 0 ? { id: uid, at, about, target, rows } : undefined
}
