import { keysOf } from '../core/keys'
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import type { Catalog } from '../game/catalog/catalog'
import type { Problem, ProblemCode, Waiver } from '../game/problems/problem'
import { describeRequirements } from './requirements'

const PROBLEMS: Record<ProblemCode, Phrase> = {
  'kp-overspent': [
    '{excess} KP hiányzik: {value} ment el, a keret {limit}.',
    '{excess} KP short: {value} spent of {limit}.',
  ],
  'primer-kp-overspent': [
    'Primer ismeretekre {value} KP ment el, de csak {limit} költhető rájuk.',
    '{value} KP went to primer knowledge, but the limit is {limit}.',
  ],
  'attribute-points-overspent': [
    '{excess} tulajdonságpont hiányzik: {value} ment el, a keret {limit}.',
    '{excess} attribute points short: {value} spent of {limit}.',
  ],
  'attribute-outside-race-limit': [
    '{name} {value}: a faj határai {min} és {max}.',
    "{name} {value}: the race's limits are {min} and {max}.",
  ],
  'hm-over-limit': [
    'HM {value}: a harcmodorok és a harci fortélyok legfeljebb {limit} pontot engednek.',
    'HM {value}: harcmodorok and harci fortélyok allow at most {limit}.',
  ],
  'hm-imbalance': [
    'A TÉ-re és a VÉ-re költött HM különbsége {value}, de legfeljebb {limit} lehet.',
    'HM on TÉ and on VÉ differ by {value}, but the limit is {limit}.',
  ],
  'cm-over-limit': [
    'CM {value}: ezen a szinten legfeljebb {limit} lehet.',
    'CM {value}: at most {limit} at this level.',
  ],
  'free-picks-exceeded': [
    '{name}: {value} van, de csak {limit} jár; a többi a KM ajándéka lehet.',
    "{name}: {value} taken, but only {limit} due; the rest can be the KM's gifts.",
  ],
  'language-points-overspent': [
    'A nyelvek {value} pontba kerülnek, a Nyelvtanulás {limit} pontot ad.',
    'The languages cost {value} points, and Nyelvtanulás gives {limit}.',
  ],
  'skill-over-cap': [
    '{name} {value}: ezen a szinten legfeljebb {limit} lehet.',
    '{name} {value}: at most {limit} at this level.',
  ],
  'fok-over-cap': ['{name} {value}. fok: csak {limit} foka van.', '{name} fok {value}: its highest fok is {limit}.'],
  'prerequisite-unmet': ['{name} követelménye nem teljesül: {unmet}.', '{name} needs {unmet}.'],
  'duplicate-entry': [
    '{name} kétszer szerepel: mindkettő KP-ba kerül, de csak a nagyobb számít.',
    '{name} is listed twice: both are paid for, and only the higher counts.',
  ],
  'subject-missing': ['{name}: add meg, mire vonatkozik.', '{name}: say what it is for.'],
  'sense-required': ['{name}: kell legalább 1 fok ezekből: {options}.', '{name}: needs at least 1 fok of {options}.'],
  'closed-to-race': ['{name}: {race} nem veheti fel.', '{name} is closed to the {race} race.'],
  'several-traditions': [
    '{value} Tradíció szerepel, de csak egy lehet.',
    '{value} traditions taken, but only one is allowed.',
  ],
  'quality-out-of-range': ['{name}: a minőség legfeljebb ±{limit} lehet.', '{name}: quality may be at most ±{limit}.'],
  'blades-too-long': [
    '{name}: együtt {value} penge; {limit} fölött a fegyverek értékei nem számítanak.',
    "{name}: {value} blades together; over {limit} the weapons' values do not count.",
  ],
  'needs-both-hands': [
    '{name} kétkezes, nem forgatható másik fegyverrel együtt.',
    '{name} takes both hands, so cannot be one of two weapons.',
  ],
  'no-second-weapon': ['{name} nem lehet a Kétkezes harc egyik fegyvere.', '{name} cannot be one of two weapons.'],
  'raised-too-fast': [
    '{name} {value}: ennél a szintlépésnél legfeljebb {limit} lehet.',
    '{name} {value}: this level-up allows at most {limit}.',
  ],
  'attribute-fixed': [
    '{name} karakteralkotás után nem növelhető (eddig {limit} volt).',
    '{name} cannot be raised after creation (it was {limit}).',
  ],
  'creation-only': ['{name} csak karakteralkotáskor vehető fel.', '{name} can be taken only at creation.'],
}

export const describeProblem = (catalog: Catalog, { code, params, unmet = [] }: Problem, language: Language): string =>
  say(PROBLEMS[code], language, { ...params, unmet: describeRequirements(catalog, unmet, language) })

const RULES: Record<ProblemCode, Phrase> = {
  'kp-overspent': ['KP-keret', 'KP budget'],
  'primer-kp-overspent': ['Primer KP-keret', 'Primer KP budget'],
  'attribute-points-overspent': ['Tulajdonságpontok', 'Attribute points'],
  'attribute-outside-race-limit': ['Faji határ', "The race's limit"],
  'hm-over-limit': ['HM-keret', 'HM limit'],
  'hm-imbalance': ['A HM megosztása', 'HM balance'],
  'cm-over-limit': ['CM-keret', 'CM limit'],
  'free-picks-exceeded': ['Ingyenes fortélyok', 'Free picks'],
  'language-points-overspent': ['Nyelvpontok', 'Language points'],
  'skill-over-cap': ['Legmagasabb szint', 'Highest level'],
  'fok-over-cap': ['Legmagasabb fok', 'Highest fok'],
  'prerequisite-unmet': ['Követelmény', 'Requirement'],
  'duplicate-entry': ['Kétszer szerepel', 'Listed twice'],
  'subject-missing': ['Nincs megadva, mire vonatkozik', 'No subject'],
  'sense-required': ['Kötelező Érzék fortély', 'Required Érzék fortély'],
  'closed-to-race': ['A faj nem veheti fel', 'Closed to the race'],
  'several-traditions': ['Több Tradíció', 'Several traditions'],
  'quality-out-of-range': ['Minőség', 'Quality'],
  'blades-too-long': ['Együttes pengehossz', 'Combined blade length'],
  'needs-both-hands': ['Kétkezes fegyver párban', 'Two-handed weapon in a pair'],
  'no-second-weapon': ['Párban nem forgatható', 'Not one of two weapons'],
  'raised-too-fast': ['Növelés szintlépéskor', 'Rise at a level-up'],
  'attribute-fixed': ['Növelés karakteralkotás után', 'Raised after creation'],
  'creation-only': ['Felvétel karakteralkotás után', 'Taken after creation'],
}

/** What a waiver is about, for when there is no problem to show it by. */
export function describeWaiver({ problem }: Waiver, language: Language): string {
  const code = keysOf(RULES).find((known) => problem.startsWith(`${known}/`))
  if (!code) return problem
  return [say(RULES[code], language), problem.slice(code.length + 1)].filter(Boolean).join(': ')
}
