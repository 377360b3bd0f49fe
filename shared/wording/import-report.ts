// An import's notes, arranged for reading: the numbers as rows, and every sentence once.
import { say } from '../core/phrase'
import type { Language } from '../core/text'
import type { ImportNote, NoteCode } from '../game/file/notes'
import { describeNote, wordedParams } from './notes'

interface DifferingNumber {
  what: string
  theirs: string
  ours: string
  /** Indexes into `reasons`; of several causes each has its share of the difference. */
  marks: { reason: number; amount?: number }[]
}

interface ImportReport {
  /** What changes how the character plays right now, and so is never folded away. */
  warnings: string[]
  remarks: string[]
  numbers: DifferingNumber[]
  reasons: string[]
}

const WARNINGS: NoteCode[] = ['wounds-kept', 've-loss-kept', 'foks-placed']
const NUMBERS: NoteCode[] = ['number-differs', 'builder-differs']

export function importReport(notes: ImportNote[], language: Language): ImportReport {
  const sentences = (isWanted: (code: NoteCode) => boolean): string[] => [
    ...new Set(notes.filter(({ code }) => isWanted(code)).map((note) => describeNote(note, language))),
  ]
  const reasons: string[] = []
  const indexOf = (reason: string): number =>
    reasons.includes(reason) ? reasons.indexOf(reason) : reasons.push(reason) - 1

  // The builder's notes go by cause, so one number may come up in several.
  const rows = new Map<string, DifferingNumber>()
  for (const note of notes.filter(({ code }) => NUMBERS.includes(code))) {
    const { what, theirs, ours, reason } = wordedParams(note, language)
    const marks = note.shares?.map(({ wording, amount }) => ({ reason: indexOf(say(wording, language)), amount })) ?? [
      { reason: indexOf(String(reason)) },
    ]
    const key = [what, theirs, ours].join()
    const row = rows.get(key) ?? { what: String(what), theirs: String(theirs), ours: String(ours), marks: [] }
    row.marks.push(...marks.filter((mark) => !row.marks.some((known) => known.reason === mark.reason)))
    rows.set(key, row)
  }
  return {
    warnings: sentences((code) => WARNINGS.includes(code)),
    remarks: sentences((code) => !WARNINGS.includes(code) && !NUMBERS.includes(code)),
    numbers: [...rows.values()],
    reasons,
  }
}
