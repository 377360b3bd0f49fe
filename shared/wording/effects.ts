// What an effect does, and what is left of it, in words.
import { groupedBy } from '../core/keys'
import { say, signed, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { ATTRIBUTE_NAMES } from '../game/attributes'
import { TICKS } from '../game/effects/on-checks'
import type { Effect } from '../game/effects/schema'
import { CHECK_TARGETS, VALUE_TARGETS, type Change, type Target } from '../game/effects/vocabulary'
import type { Rulebook } from '../game/rulebook'
import { describeAdvantage } from './terms'
import { describeSpan } from './time'

/** What an amount or steps of Előny can be put on. */
export const NUMBER_TARGETS = [...CHECK_TARGETS, ...VALUE_TARGETS]
type NumberTarget = (typeof NUMBER_TARGETS)[number]

const TARGET_NAMES: Record<NumberTarget, Phrase> = {
  check: ['minden próba', 'every check'],
  skillCheck: ['képzettségpróba', 'skill checks'],
  attributeCheck: ['tulajdonságpróba', 'attribute checks'],
  nonCombatSkillCheck: ['nem harci képzettségpróba', 'non-combat skill checks'],
  physicalCheck: ['fizikai próba', 'physical checks'],
  socialCheck: ['szociális próba', 'social checks'],
  mentalCheck: ['szellemi próba', 'mental checks'],
  casting: ['varázslás', 'casting'],
  ke: ['KÉ', 'KÉ'],
  te: ['TÉ', 'TÉ'],
  ve: ['VÉ', 'VÉ'],
  ce: ['CÉ', 'CÉ'],
  sp: ['SP', 'SP'],
  sfe: ['SFÉ', 'SFÉ'],
  attacks: ['támadások száma', 'number of attacks'],
  manover: ['Manőver', 'Manőver'],
  magicResistance: ['mágiaellenállás', 'magic resistance'],
}

const ABILITIES: Partial<Record<Target, Phrase>> = {
  fighting: ['harc', 'fighting'],
  moving: ['mozgás', 'moving'],
  speaking: ['beszéd', 'speaking'],
  seeing: ['látás', 'seeing'],
  pszi: ['Pszi', 'Pszi'],
  casting: ['varázslás', 'casting'],
  beingDisarmed: ['fegyverét elveszíteni', 'being disarmed'],
  combatAcrobatics: ['Harci akrobatika', 'Harci akrobatika'],
}

/** The other targets that an effect on a character can have. The rest belong to tactics and situations. */
const SENTENCES: Partial<Record<Target, Phrase>> = {
  bleeding: ['{amount} körönként 1 ÉP-t veszít', 'Loses 1 ÉP every {amount} round(s)'],
  burning: ['Körönként k20{signed} SP', 'k20{signed} SP each round'],
  healing: ['Körönként {amount} ÉP-t gyógyul', 'Heals {amount} ÉP each round'],
  epRegeneration: ['Körönként {amount} ÉP-t gyógyul', 'Heals {amount} ÉP each round'],
  veRegeneration: ['Körönként visszanyert VÉ: {amount}', 'VÉ regained each round: {amount}'],
  lifeDrain: ['Az ejtett sebből legfeljebb {amount} ÉP-t gyógyul', 'Heals up to {amount} ÉP of each wound dealt'],
  fpColumns: ['FP az S{amount} végéig, amíg tart', 'FP to the end of S{amount}, while it lasts'],
  maxEp: ['{signed} ÉP', '{signed} ÉP'],
  szfera: ['{skill} {signed}', '{skill} {signed}'],
  conjuredArmour: ['SFÉ {amount} az egész testen', 'SFÉ {amount} on the whole body'],
  lightning: ['Ha lejár, {amount} SP csap le', '{amount} SP strike when it runs out'],
  extraEp: ['{signed} ÉP', '{signed} ÉP'],
  woundPenaltyReduction: ['A sebek levonása ennyivel kisebb: {amount}', 'The penalty of wounds is less by {amount}'],
  maxAttacks: ['Támadás körönként legfeljebb: {amount}', 'Attacks a round, at most: {amount}'],
  lostAttacks: ['Elveszített támadás: {amount}', 'Attacks lost: {amount}'],
  undead: ['Élőholtként sebződik', 'Takes damage as the undead do'],
  veLossDoubled: ['Dupla VÉ-t veszít', 'Loses double VÉ'],
  forcedTactic: ['Kötelező taktika: {tactic}', 'Must use the tactic {tactic}'],
  forcedCharge: ['Ezzel nyit: {tactic}', 'Opens with {tactic}'],
}

const WORDS = {
  fails: ['Biztos kudarc', 'Sure failure'],
  ban: ['Nem képes rá', 'Rules out'],
  all: ['mind', 'all'],
  when: ['{what} (ha {when})', '{what} (if {when})'],
  heldFp: ['{count} FP nem gyógyul, amíg tart', '{count} FP do not heal while it lasts'],
  thisRound: ['a kör végéig', 'this round'],
  round: ['1 kör', '1 round'],
  rounds: ['{count} kör', '{count} rounds'],
  fight: ['a harc végéig', 'until the fight ends'],
} satisfies Record<string, Phrase>

const isNumberTarget = (target: Target): target is NumberTarget => Object.hasOwn(TARGET_NAMES, target)

export const describeTarget = (target: NumberTarget, language: Language): string => say(TARGET_NAMES[target], language)

type Names = Pick<Rulebook, 'edition' | 'skills'>

/** A line is a heading, and the things that it is said of. */
function partsOf(rules: Names, change: Change, language: Language): { heading: string; of?: string } | undefined {
  const { target, amount = 0, steps = 0, skill, attribute, when } = change
  const ability = change.ban && ABILITIES[target]
  if (ability) return { heading: say(WORDS.ban, language), of: say(ability, language) }
  if (!isNumberTarget(target)) {
    const sentence = SENTENCES[target]
    const tactic = rules.edition.fights.tactics.get(change.tactic ?? '')?.name
    const params = {
      amount: Number.isFinite(amount) ? amount : say(WORDS.all, language),
      signed: amount ? signed(amount) : '',
      skill: rules.skills.get(skill ?? '')?.name,
      tactic: [tactic, amount].filter(Boolean).join(' '),
    }
    return sentence && { heading: say(sentence, language, params) }
  }
  const heading = change.fails
    ? say(WORDS.fails, language)
    : [amount && signed(amount), steps && describeAdvantage(steps)].filter(Boolean).join(', ')
  const narrowed = skill ? (rules.skills.get(skill)?.name ?? skill) : attribute && ATTRIBUTE_NAMES[attribute]
  const what = describeTarget(target, language) + (narrowed ? ` (${narrowed})` : '')
  const tick = when && (Object.hasOwn(TICKS, when) ? TICKS[when] : undefined)
  const of = when ? say(WORDS.when, language, { what, when: tick ? say(tick, language) : when }) : what
  return heading ? { heading, of } : undefined
}

/** One line for each thing that is done: "Hátrány-1: KÉ, TÉ, fizikai próba". */
export function describeChanges(rules: Names, changes: Change[], language: Language): string[] {
  const parts = changes.flatMap((change) => partsOf(rules, change, language) ?? [])
  return [...groupedBy(parts, ({ heading }) => heading)].map(([heading, same]) =>
    [heading, same.flatMap(({ of }) => of ?? []).join(', ')].filter(Boolean).join(': '),
  )
}

export const describeHeldFp = (count: number, language: Language): string => say(WORDS.heldFp, language, { count })

export type EffectEnd = Pick<Effect, 'rounds' | 'minutes' | 'endsWithFight'>

/** Empty for one that lasts until it is removed. */
export function describeEnd({ rounds, minutes, endsWithFight }: EffectEnd, language: Language): string {
  if (rounds !== undefined)
    return say([WORDS.thisRound, WORDS.round][rounds] ?? WORDS.rounds, language, { count: rounds })
  if (minutes !== undefined) return describeSpan(minutes, language)
  return endsWithFight ? say(WORDS.fight, language) : ''
}
