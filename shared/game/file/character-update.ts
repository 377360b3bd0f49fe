// How a character that comes back is merged into the one that is here.
import type { Divergence } from '../../core/merge'
import { levelledUp } from '../character/ledger'
import type { Character } from '../character/schema'
import type { Via } from '../web-builder'
import { takenOf, updated, type Line, type Picks, type Update } from './merge-lines'

/** Our own file, also inside a PDF; the web builder's file or link; the official spreadsheet. */
export type Source = 'own' | Via | 'spreadsheet'

/** Each of their entries or keys is a line. Any other field is one line as a whole. */
const ITEMISED = [
  'attributes',
  'hm',
  'skills',
  'fortelyok',
  'weapons',
  'masteries',
  'hatterek',
  'equipment',
  'money',
  'wounds',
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
  'caster',
]

const isBlank = (value: unknown): boolean => value === undefined || value === ''

/** `baseSource` is where the base came from. What a spreadsheet has never held, it has not removed. */
export function lineOfCharacter(source: Source, baseSource: Source = 'own'): Update<Character>['lineOf'] {
  function isUncarried({ path: [field = '', ...inner], theirs }: Divergence): boolean {
    if (field === 'id' || field === 'edition' || (field === 'kmNotes' && isBlank(theirs))) return true
    if (source !== 'spreadsheet') return false
    const isWholeEntry = IN_EVERY_SPREADSHEET.includes(field) && inner.length === 1
    return NOT_IN_A_SPREADSHEET.includes(field) || (baseSource !== source && isBlank(theirs) && !isWholeEntry)
  }
  return (divergence) => {
    const { path, theirs } = divergence
    if (isUncarried(divergence)) return 'ignored'
    // What another program keeps here is not ours to show, nor to erase.
    if (path.includes('extra')) return theirs === undefined ? 'ignored' : 'silent'
    if (path[0] === 'milestones') return ['level']
    return path.slice(0, ITEMISED.includes(path[0] ?? '') ? 2 : 1)
  }
}

/** A source without a ledger still gets a page for each level gained. */
export function updatedCharacter(update: Update<Character>, lines: Line[], picks: Picks): Character {
  const result = updated(update, lines, picks)
  const level = lines.find(({ key }) => key === 'level')
  const hasLedger = result.milestones.length > update.ours.milestones.length
  if (!level || takenOf(level, picks) === 'ours' || hasLedger) return result
  let risen = update.ours
  while (risen.level < result.level) risen = levelledUp(risen)
  return risen === update.ours ? result : { ...result, milestones: risen.milestones }
}
