// What a merge can tell of one value: whether taking theirs loses nothing, and what taking both gives.
import { UNKNOWN, type PossibleDivergence } from '../../core/merge'
import { isDeepEqual } from '../../core/patches'
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from '../../core/scale'
import { summedCounter } from '../identity'

/** What is bought, and so only rises with the levels. */
const BOUGHT = /^(level|cm|(hm|attributes)\|\w+|(skills|fortelyok|weapons|masteries)\|.*\|(level|fok|mesterfegyver))$/
const LONG_TEXTS = ['description', 'notes', 'kmNotes', 'text', 'előtörténet', 'külső']
const SHORT_TEXTS = ['note', 'title']

/** Whichever base is the true one, we have only added to it, and theirs has all that ours has and more. */
export function onlyAdds({ path, bases, carried, theirs }: PossibleDivergence): boolean {
  const known = bases.filter((base) => base !== UNKNOWN && base !== undefined)
  if (carried === undefined) return known.length === 0
  const hasOurs = bases.some((base) => base === UNKNOWN || isDeepEqual(base, carried))
  if (typeof carried === 'number' && typeof theirs === 'number')
    return hasOurs && BOUGHT.test(path.join('|')) && theirs > carried && known.every((base) => Number(base) <= carried)
  if (typeof carried !== 'string' || typeof theirs !== 'string') return false
  const isText = carried === '' || LONG_TEXTS.includes(path.at(-1) ?? '')
  return isText && theirs.includes(carried) && known.every((base) => carried.includes(String(base)))
}

/** Ours, and after it theirs from the first paragraph that differs. */
function joinedText(ours: string, theirs: string): string {
  const [ourParagraphs, theirParagraphs] = [ours.split('\n'), theirs.split('\n')]
  const firstOwn = theirParagraphs.findIndex((paragraph, index) => paragraph !== ourParagraphs[index])
  return firstOwn < 0 ? ours : `${ours}\n\n${theirParagraphs.slice(firstOwn).join('\n')}`
}

/** Two texts one after the other, or a tally with both changes. Nothing for any other value. */
export function bothOf({ path, bases, ours, theirs }: PossibleDivergence): unknown {
  const [field = '', base] = [path.at(-1), bases[0]]
  if (typeof ours !== 'string' || typeof theirs !== 'string')
    return bases.every((other) => other === base) ? summedCounter({ path, base, ours, theirs }) : undefined
  if (ours === '' || theirs === '') return undefined
  const fitting = (text: string, limit: number): string | undefined => (text.length <= limit ? text : undefined)
  if (LONG_TEXTS.includes(field)) return fitting(joinedText(ours, theirs), MAX_TEXT_LENGTH)
  return SHORT_TEXTS.includes(field) ? fitting(`${ours} / ${theirs}`, MAX_NAME_LENGTH) : undefined
}
