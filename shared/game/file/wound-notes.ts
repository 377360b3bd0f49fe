// Another tool's file may hold the marks of a fight long over, so an import says that they came along.
import type { Sheet } from '../sheet'
import type { ImportNote } from './notes'

export function woundNotes({ character, life }: Sheet): ImportNote[] {
  const { ep, fp, veLoss } = character.wounds
  const marked = ep + fp
  const full = life.ep.total
  const notes: ImportNote[] = []
  if (marked > 0) notes.push({ code: 'wounds-kept', params: { marked, left: Math.max(0, full - marked), full } })
  if (veLoss > 0) notes.push({ code: 've-loss-kept', params: { veLoss } })
  return notes
}
