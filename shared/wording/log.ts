// A logged roll as a sentence, in the language of whoever reads it.
import { fullName } from '../core/names'
import { decimal, say, signed, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { ATTRIBUTE_NAMES } from '../game/attributes'
import type { Edition } from '../game/edition'
import type { Harm } from '../game/health/damage'
import type { HarmCause } from '../game/health/hazard-rules'
import { backlashOf } from '../game/magic/casting-checks'
import type { RollSubject } from '../game/table/roll-subject'
import type { RollRecord } from '../game/table/schema'
import { describeFainting } from './fainting'
import { describeEvent, describeSums } from './fights'
import { describeDuel, describeSpellResult } from './spells'
import { describeSpan } from './time'

type SubjectOf<Kind> = Extract<RollSubject, { kind: Kind }>
type Check = SubjectOf<'check'>

const GROUPS: Record<NonNullable<Check['group']>, Phrase> = {
  physical: ['Csoportos fizikai', 'Physical group'],
  mental: ['Csoportos szellemi', 'Mental group'],
}
export const OPPOSED: Phrase = ['Ellenpróba', 'Opposed']
const NUMBER: Phrase = ['megadott érték', 'a given value']
export const BLOW: Phrase = ['Támadás: {weapon}', 'Attack: {weapon}']
const TARGET: Phrase = ['Célpont', 'Target']
const SZILANK_USES: Record<SubjectOf<'szilank'>['use'], Phrase> = {
  story: ['1 Szilánk a történetre', '1 Szilánk on the story'],
  major: ['2 Szilánk a történetre', '2 Szilánk on the story'],
  reroll: ['1 Szilánk újradobásra', '1 Szilánk for a reroll'],
  heal: ['1 Szilánkért {ep} ÉP', '1 Szilánk for {ep} ÉP'],
}
const FROM_POOL: Phrase = ['(a csapatéból)', "(from the party's pool)"]
const ADVENTURE: Phrase = ['Új kaland', 'New adventure']
const POISONINGS: Record<'dose' | 'resistance', Phrase> = {
  dose: ['Méreg: {poison} (Erősség {strength})', 'Poison: {poison} (Erősség {strength})'],
  resistance: ['Méregellenállás: {poison} (Erősség {strength})', 'Resisting poison: {poison} (Erősség {strength})'],
}
const UNNAMED_POISON: Phrase = ['Méregellenállás (Erősség {strength})', 'Resisting poison (Erősség {strength})']

const DYING: Phrase = ['Haldoklás, {span}', 'Dying for {span}']
const THROWN_OFF: Phrase = ['kiesik a nyeregből', 'thrown from the saddle']
const UNHURT: Phrase = ['nem sérül', 'unhurt']
const VOLLEY: Phrase = ['Területlövés ({archers} íjász, {distance} m)', 'Volley (archers: {archers}, {distance} m)']
const ARROWS: Phrase[] = [
  ['nem találják el', 'not hit'],
  ['1 találat', '1 hit'],
]
const MANY_ARROWS: Phrase = ['{hits} találat', '{hits} hits']
const CAUSES: Record<HarmCause, Phrase> = {
  fall: ['Zuhanás', 'Fall'],
  burn: ['Égés', 'Burn'],
  bruise: ['Zúzódás', 'Bruise'],
  mount: ['Esés a hátasról', 'Fall from a mount'],
}

export const listed = (parts: (string | false | undefined)[], separator = ', '): string =>
  parts.filter(Boolean).join(separator)

export const describeHarm = ({ ep, fp, veLoss }: Harm): string =>
  listed([(ep > 0 || fp === 0) && `${ep} ÉP`, fp > 0 && `${fp} FP`, `VÉ ${signed(-veLoss)}`])

export const describeCause = (cause: HarmCause, language: Language): string => say(CAUSES[cause], language)

export const describeSuffered = (
  { harm, thrownOff, faints }: { harm: Harm; thrownOff?: boolean; faints?: boolean },
  language: Language,
): string =>
  listed([
    harm.ep + harm.fp > 0 ? describeHarm(harm) : say(UNHURT, language),
    thrownOff && say(THROWN_OFF, language),
    describeFainting(faints, language),
  ])

export const describeVolleyResult = (
  { hits, harm, faints }: { hits: number; harm: Harm; faints?: boolean },
  language: Language,
): string =>
  listed([
    say(ARROWS[hits] ?? MANY_ARROWS, language, { hits }),
    hits > 0 && describeHarm(harm),
    describeFainting(faints, language),
  ])

function describeSide({ skill, attributes, called }: Pick<Check, 'skill' | 'attributes' | 'called'>): string {
  const rolled = listed([skill && fullName(skill), attributes.map((id) => ATTRIBUTE_NAMES[id]).join('/')], ' + ')
  return called.length > 0 ? `${rolled} (${listed(called.map(fullName))})` : rolled
}

export function describeCheck(check: Check, language: Language): string {
  const { group, opposing } = check
  const opponent =
    opposing && (opposing.name === undefined ? say(NUMBER, language) : `${opposing.name}, ${describeSide(opposing)}`)
  return listed(
    [describeSide(check), group && say(GROUPS[group], language), opponent && `${say(OPPOSED, language)}: ${opponent}`],
    ' · ',
  )
}

/** What a cast's dice do not show. */
export function describeCastResult(edition: Edition, record: RollRecord, language: Language): string {
  if (record.about?.kind !== 'cast') return ''
  const { duel, kegy } = record.about
  const backlash = backlashOf(edition, record)
  return listed([duel && describeDuel(duel, language), kegy && 'Kegy', backlash && say(backlash, language)], ' · ')
}

export function describeSzilankUse({ use, ep, fromPool }: SubjectOf<'szilank'>, language: Language): string {
  return listed([say(SZILANK_USES[use], language, { ep }), fromPool && say(FROM_POOL, language)], ' ')
}

export const describeDying = (minutes: number, language: Language): string =>
  say(DYING, language, { span: describeSpan(minutes, language) })

export function describeRoll(edition: Edition, record: RollRecord, language: Language): string {
  const { about, hit } = record
  switch (about?.kind) {
    case undefined:
      return record.what ?? ''
    case 'check':
      return describeCheck(about, language)
    case 'shot':
      return listed([about.weapon, `${decimal(about.distance, language)} m`, about.target])
    case 'blow':
      return say(BLOW, language, { weapon: about.weapon })
    case 'damage':
      return listed(
        [listed([about.weapon, about.target]), hit && `${hit.net.total} SP, ${describeHarm(hit.harm)}`],
        ': ',
      )
    case 'cast': {
      const spell = about.kisszfera === undefined ? about.spell : `${about.spell} (Kisszféra ${about.kisszfera})`
      const target = about.target && `${say(TARGET, language)}: ${about.target}`
      const results = about.results?.map((result) => describeSpellResult(result, language)) ?? []
      return listed([spell, target, ...results, describeCastResult(edition, record, language)], ' · ')
    }
    case 'szilank':
      return listed([describeSzilankUse(about, language), about.note], ': ')
    case 'adventure':
      return say(ADVENTURE, language)
    case 'dose':
    case 'resistance':
      return listed([
        say(about.poison ? POISONINGS[about.kind] : UNNAMED_POISON, language, {
          poison: about.poison,
          strength: about.strength,
        }),
        about.kind === 'resistance' && describeFainting(about.faints, language),
      ])
    case 'harm':
      return `${describeCause(about.cause, language)}: ${describeSuffered(about, language)}`
    case 'volley':
      return `${say(VOLLEY, language, { archers: about.archers, distance: about.distance })}: ${describeVolleyResult(about, language)}`
    case 'dying':
      return describeDying(about.minutes, language)
    case 'fight': {
      const told = about.events.map((event) => describeEvent(about, event, language)).join('. ')
      return listed([told, ...about.events.flatMap((event) => describeSums(event, language))], ' · ')
    }
  }
}
