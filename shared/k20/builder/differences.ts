// One note for each cause that makes a number of this character differ from the builder's.
import { keysOf } from '../../core/keys'
import type { Phrase } from '../../core/phrase'
import type { ImportNote } from '../../game/file/notes'
import type { Sheet } from '../../game/sheet'
import { CAUSES } from './causes'
import { builderFiguresOf } from './figures'
import type { BuilderCharacter } from './schema'

const MOST_LISTED = 8

const withOthers = ([hu, en]: Phrase): Phrase => [
  `${hu} Ezért tér el még: {others}.`,
  `${en} It also changes: {others}.`,
]

export function differencesOf(sheet: Sheet, file: BuilderCharacter): ImportNote[] {
  const differing = builderFiguresOf(sheet, file).filter(({ ours, theirs }) => ours !== theirs)
  return keysOf(CAUSES).flatMap((cause): ImportNote[] => {
    const touched = differing.filter(({ shifts }) => shifts[cause])
    const [first] = touched
    if (!first) return []
    const { what, theirs, ours } = first
    const [, ...rest] = new Set(touched.map((each) => `${each.what} ${each.theirs} → ${each.ours}`))
    if (rest.length === 0) return [{ code: 'builder-differs', params: { what, theirs, ours }, wording: CAUSES[cause] }]
    const others = [...rest.slice(0, MOST_LISTED), ...(rest.length > MOST_LISTED ? ['…'] : [])].join('; ')
    return [{ code: 'builder-differs', params: { what, theirs, ours, others }, wording: withOthers(CAUSES[cause]) }]
  })
}
