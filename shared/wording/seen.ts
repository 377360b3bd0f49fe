// What the players have seen, in words. It is given only their view, so it can tell no secret.
import { decimal, say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { CAMPS, outcomeForParty, type Camp } from '../game/table/camps'
import type { RollOutcome } from '../game/table/roll-outcome'
import type {
  FighterCondition,
  SeenDie,
  SeenEvent,
  SeenFight,
  SeenName,
  SeenRoll,
  SeenSpellResult,
  SeenSubject,
} from '../live-table/view-types'
import { describeFainting } from './fainting'
import { EVENTS, describeDieRole, describeHarmTaken } from './fights'
import {
  BLOW,
  OPPOSED,
  describeCause,
  describeCheck,
  describeDying,
  describeSuffered,
  describeSzilankUse,
  describeVolleyResult,
  listed,
} from './log'
import { describeOutcome } from './roll-outcome'
import { describeSeenName } from './seen-names'
import { describeSpellResult } from './spells'
import { describeDie } from './terms'

const CONDITIONS: Record<FighterCondition, Phrase> = {
  unhurt: ['Sértetlen', 'Unhurt'],
  hurt: ['Sérült', 'Hurt'],
  'badly-hurt': ['Súlyosan sérült', 'Badly hurt'],
  down: ['Kiesett a harcból', 'Out of the fight'],
  dead: ['Halott', 'Dead'],
}
/** Only a JK's weapon, Manőver or spell is named. */
const WITHOUT_WHAT: Partial<Record<SeenEvent['kind'], Phrase>> = {
  blow: ['{who} → {whom}', '{who} → {whom}'],
  shot: ['{who} → {whom}', '{who} → {whom}'],
  manover: ['{who} → {whom} (Manőver)', '{who} → {whom} (Manőver)'],
  cast: ['{who} varázsol', '{who} casts a spell'],
}
const WOUNDED: Phrase = ['megsebesül', 'wounded']
const WOUNDS: Phrase = ['sebet ejt', 'wounded']
const NO_WOUND: Phrase = ['nem ejt sebet', 'no wound']
const SOMEBODY: Phrase = ['A célpont', 'The target']
const RESISTANCE: Phrase = ['Méregellenállás', 'Resisting poison']
const VOLLEY: Phrase = ['Területlövés', 'Volley']
const FIGHT_SO_FAR: Phrase = ['Harc, {round}. kör', 'A fight, round {round}']
const FIGHT_OVER: Phrase = ['Vége a harcnak ({round}. kör)', 'The fight is over (round {round})']
const CAMP_NAMES: Record<Camp, Phrase> = { friend: ['Csapat', 'Party'], foe: ['Ellenfelek', 'Foes'] }
const AGAINST: Phrase = ['({target} ellen)', '(against {target})']

export const describeCondition = (condition: FighterCondition, language: Language): string =>
  say(CONDITIONS[condition], language)

/** A verdict's subject is the attacker, so what follows it must have the same. */
const woundsOf = ({ harm, isWounded, ...event }: SeenEvent, language: Language): string[] =>
  harm ? describeHarmTaken(harm) : isWounded ? [say(verdictOf(event) === 'hit' ? WOUNDS : WOUNDED, language)] : []

function describeResult({ whom, isWounded, ...result }: SeenSpellResult, language: Language): string {
  const name = whom ? describeSeenName(whom, language) : say(SOMEBODY, language)
  const wounded = !result.harm && isWounded && say(WOUNDED, language)
  return listed([name, listed([describeSpellResult({ ...result, name: '' }, language), wounded])], ': ')
}

/** A caster who is also a target has two results, which may read the same. Nameless targets are several people. */
const describeResults = (results: SeenSpellResult[], language: Language): string[] =>
  results
    .map((result) => describeResult(result, language))
    .filter((line, index, lines) => !results[index]?.whom || lines.indexOf(line) === index)

function headOf({ kind, who, whom, what, amount }: SeenEvent, language: Language): string {
  const named = (name?: SeenName): string | undefined => name && describeSeenName(name, language)
  const phrase = (what ? undefined : WITHOUT_WHAT[kind]) ?? EVENTS[kind]
  return say(phrase, language, { who: named(who), whom: named(whom), what, amount })
}

const isAttack = (kind: string): boolean => kind === 'blow' || kind === 'shot' || kind === 'volley'

function verdictOf({ kind, success, dodged }: SeenEvent): RollOutcome['verdict'] {
  if (dodged) return 'dodged'
  if (success === undefined || kind === 'tired') return undefined
  if (isAttack(kind)) return success ? 'hit' : 'miss'
  return success ? 'success' : 'failure'
}

function detailsOf(event: SeenEvent, language: Language): string {
  const { kind, order = [], results = [], isWounded } = event
  return listed([
    ...order.map(({ who }) => describeSeenName(who, language)),
    describeResults(results, language).join('; '),
    verdictOf(event) === 'hit' && isWounded === false && say(NO_WOUND, language),
    // Its sentence has said that much.
    ...(kind === 'harmed' && !event.harm ? [] : woundsOf(event, language)),
  ])
}

function describeSeenEvent(event: SeenEvent, language: Language): string {
  const [verdict] = describeOutcome({ verdict: verdictOf(event) }, language)
  return listed([headOf(event, language), listed([verdict?.toLowerCase(), detailsOf(event, language)])], ': ')
}

export function describeSeenSubject(about: SeenSubject, language: Language): string {
  switch (about.kind) {
    case 'check':
      return listed([describeCheck(about, language), about.isOpposed && say(OPPOSED, language)], ' · ')
    case 'shot':
      return `${about.weapon}, ${decimal(about.distance, language)} m`
    case 'blow':
      return say(BLOW, language, { weapon: about.weapon })
    case 'damage':
      return `${describeDieRole('damage', language)}: ${about.weapon}`
    case 'cast':
      return about.kisszfera === undefined ? about.spell : `${about.spell} (Kisszféra ${about.kisszfera})`
    case 'szilank':
      return describeSzilankUse(about, language)
    case 'resistance':
      return listed([say(RESISTANCE, language), describeFainting(about.faints, language)])
    case 'harm':
      return `${describeCause(about.cause, language)}: ${describeSuffered(about, language)}`
    case 'volley':
      return `${say(VOLLEY, language)}: ${describeVolleyResult(about, language)}`
    case 'dying':
      return describeDying(about.minutes, language)
    case 'fight':
      return about.events.map((event) => describeSeenEvent(event, language)).join('. ')
  }
}

/** What stands before and after a die's face: "Támadás k20:" and "+ 31 = 45". */
export function aroundFace(
  { role, faces, face, advantage, bonus, target }: SeenDie,
  language: Language,
): [before: string, after: string] {
  const sum =
    bonus && `${bonus < 0 ? '-' : '+'} ${decimal(Math.abs(bonus), language)} = ${decimal(face + bonus, language)}`
  return [
    listed([role !== 'roll' && describeDieRole(role, language), `${describeDie(faces, advantage)}:`], ' '),
    listed([sum || undefined, target !== undefined && say(AGAINST, language, { target })], ' '),
  ]
}

export const describeSeenDice = (dice: SeenDie[], language: Language): string =>
  listed(
    dice.map((die) => {
      const [before, after] = aroundFace(die, language)
      return listed([before, String(die.face), after], ' ')
    }),
  )

interface ToldRoll {
  /** Who rolled; in a fight, at whom too. */
  title: string
  subject?: string
  verdict?: string
  /** What came of it. */
  details: string[]
  /** For the party. */
  tone?: 'good' | 'bad' | 'even'
}

export function tellSeenRoll({ who, about, outcome }: SeenRoll, language: Language): ToldRoll {
  const events = about.kind === 'fight' ? about.events : []
  const main = events.find(verdictOf) ?? events[0]
  const tone = outcome && outcomeForParty(outcome, who[0]?.camp ?? 'friend')
  if (main) {
    const others = events.filter((event) => event !== main).map((event) => describeSeenEvent(event, language))
    return {
      title: headOf(main, language),
      verdict: describeOutcome({ verdict: verdictOf(main) }, language)[0],
      details: [detailsOf(main, language), ...others].filter(Boolean),
      // A volley's roll is logged under its victim.
      tone:
        main.kind === 'volley'
          ? outcome && outcomeForParty(outcome, main.whom?.camp === 'foe' ? 'friend' : 'foe')
          : tone,
    }
  }
  const isShot = isAttack(about.kind) && (outcome === 'success' || outcome === 'failure')
  const verdict = isShot ? (outcome === 'success' ? 'hit' : 'miss') : outcome
  return {
    title: who.map((name) => describeSeenName(name, language)).join(' + '),
    subject: describeSeenSubject(about, language),
    verdict: describeOutcome({ verdict }, language)[0],
    details: about.kind === 'cast' ? describeResults(about.results ?? [], language) : [],
    tone,
  }
}

/** As one line. */
export function describeSeenRoll(roll: SeenRoll, language: Language): string {
  const { title, subject, verdict, details } = tellSeenRoll(roll, language)
  return listed([listed([title, subject], ': '), describeSeenDice(roll.dice, language), verdict, ...details], ' · ')
}

/** How long it has lasted, and a line for each camp. */
export function describeSeenFight(
  { round, fighters, isOver }: Pick<SeenFight, 'round' | 'fighters'> & { isOver: boolean },
  language: Language,
): string {
  const camps = CAMPS.map((camp) => {
    const told = fighters
      .filter((fighter) => fighter.camp === camp)
      .map(
        (each) => `${describeSeenName(each, language)} (${describeCondition(each.condition, language).toLowerCase()})`,
      )
    return told.length > 0 && `${say(CAMP_NAMES[camp], language)}: ${told.join('; ')}`
  })
  return listed([say(isOver ? FIGHT_OVER : FIGHT_SO_FAR, language, { round }), ...camps], '\n')
}
