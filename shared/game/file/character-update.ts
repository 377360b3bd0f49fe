// How a character that comes back is merged into the one that is here.
import { UNKNOWN, type PossibleDivergence } from '../../core/merge'
import { isObject } from '../../core/json'
import { levelledUp } from '../character/ledger'
import type { Character } from '../character/schema'
import { isSecret } from '../players-view'
import type { BuilderFormat } from '../web-builder'
import { TIME_LINE, isChangedByTime, withTimeOf } from './changed-by-time'
import { matchedStates, withItemCounts, withoutStandIns, type States } from './match-character'
import { erasesUnknownKey, mergeOf, type Merge, type MergeLine, type Update } from './merge-lines'

/** Our own file, also inside a PDF; the web builder's file or link; the official spreadsheet. */
export type FileFormat = 'own' | BuilderFormat | 'spreadsheet'

/** Each of their entries or keys is a line. Any other field is one line as a whole. */
const ITEMISED = [
  'attributes',
  'hm',
  'skills',
  'fortelyok',
  'weapons',
  'masteries',
  'hatterek',
  'spareArmours',
  'spareShields',
  'equipment',
  'money',
  'wounds',
  'effects',
  'waivers',
]
const IN_EVERY_SPREADSHEET = ['skills', 'fortelyok', 'weapons']
const NOT_IN_A_SPREADSHEET = [
  'kind',
  'creature',
  'archived',
  'party',
  'scene',
  'tags',
  'waivers',
  'milestones',
  'portrait',
  'money',
  'spareArmours',
  'spareShields',
  'caster',
  'effects',
]

const isBlank = (value: unknown): boolean => value === undefined || value === ''

export interface ReturnedCharacter extends States {
  source: FileFormat
  /** It may have been made from none of the bases. */
  mayHaveNoBase: boolean
  /** Its file has an exchange's id, and so says whether the KM's notes were left out. */
  hasExchange: boolean
  /** Every base is a spreadsheet, or every one is our own file, as the source is. */
  isOfItsFormat: boolean
  /** Time has passed in both copies of its campaign. */
  haveBothClocksMoved?: boolean
}

/** Of the builder's keys, those that only say where its screens stood. */
const NOT_WRITTEN_BY_HAND = /^extra\|webBuilder\|(session|uid|id_leíró|mentés_dátum|checkpoints|anyanyelv)(\||$)/

function lineOfCharacter(returning: ReturnedCharacter): Update<Character>['lineOf'] {
  const { source, hasExchange, isOfItsFormat, haveBothClocksMoved } = returning
  function isUncarried({ path: [field = '', ...inner], ours, theirs }: PossibleDivergence): boolean {
    if (field === 'id' || field === 'edition' || (field === 'kmNotes' && isBlank(theirs) && !hasExchange)) return true
    // A file that does not say whom it was for may never have had a secret effect.
    if (field === 'effects' && isObject(ours) && isSecret(ours) && theirs === undefined && !hasExchange) return true
    if (source !== 'spreadsheet') return false
    // What a spreadsheet has never held, it has not removed.
    const isWholeEntry = IN_EVERY_SPREADSHEET.includes(field) && inner.length === 1
    return NOT_IN_A_SPREADSHEET.includes(field) || (!isOfItsFormat && isBlank(theirs) && !isWholeEntry)
  }
  return (divergence) => {
    const { path } = divergence
    const [field = '', inner] = path
    if (isUncarried(divergence) || erasesUnknownKey(divergence)) return 'ignored'
    if (NOT_WRITTEN_BY_HAND.test(path.join('|'))) return 'silent'
    if (haveBothClocksMoved && isChangedByTime(divergence)) return [TIME_LINE]
    if (field === 'milestones') return ['level']
    if (field === 'extra') return path
    if (field === 'caster') return path.slice(0, inner === 'spells' ? 3 : 2)
    return path.slice(0, ITEMISED.includes(field) ? 2 : 1)
  }
}

/** A source without a ledger still gets a page for each level gained. */
function withLedger(result: Character, ours: Character): Character {
  if (result.milestones.length > ours.milestones.length) return result
  let risen = ours
  while (risen.level < result.level) risen = levelledUp(risen)
  return risen === ours ? result : { ...result, milestones: risen.milestones }
}

const isTimeLine = ({ key }: MergeLine): boolean => key === TIME_LINE

export function characterMerge(returning: ReturnedCharacter): Merge<Character> {
  const { source, mayHaveNoBase, hasExchange, isOfItsFormat } = returning
  const counted = (character: Character): Character =>
    source === 'file' || source === 'link' ? withItemCounts(character, returning.ours) : character
  const states = {
    ours: returning.ours,
    carried: counted(returning.carried),
    theirs: counted(returning.theirs),
    bases: returning.bases.map(counted),
  }
  const matched = matchedStates(states, hasExchange && isOfItsFormat && !mayHaveNoBase)
  const against = (bases: Character[]): Merge<Character> =>
    mergeOf({ ...matched, bases: mayHaveNoBase ? [...bases, UNKNOWN] : bases, lineOf: lineOfCharacter(returning) })
  const found = against(matched.bases)
  // Taking their time also takes back what only ours has changed.
  const merge = found.lines.some(isTimeLine)
    ? against(matched.bases.map((base) => withTimeOf(base, matched.carried)))
    : found
  return {
    ours: returning.ours,
    theirs: withoutStandIns(merge.theirs),
    lines: merge.lines.map((line) => (isTimeLine(line) ? { ...line, verdict: 'clash', canTakeBoth: false } : line)),
    resultOf: (taken) => withLedger(withoutStandIns(merge.resultOf(taken)), returning.ours),
  }
}
