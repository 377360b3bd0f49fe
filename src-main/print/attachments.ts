import { editionOf } from '@shared/editions'
import { writeCharacterFile } from '@shared/game/file/character-file'
import type { PrintJob } from '@shared/print-job'
import { safeFileName } from '../files/write'

type Attached = Pick<PrintJob, 'document' | 'characters' | 'houseRules' | 'kmNotes'>

/** A summary may be shown to the players, so it does not carry the characters. */
export function attachmentsOf({
  document,
  characters,
  houseRules,
  kmNotes,
}: Attached): { name: string; text: string }[] {
  if (document === 'summary' || document === 'blank') return []
  const digits = String(characters.length).length
  return characters.map((character, index) => ({
    name: `${characters.length > 1 ? `${String(index + 1).padStart(digits, '0')} ` : ''}${safeFileName(character.name)}.szilank.json`,
    text: writeCharacterFile(editionOf(character), character, houseRules, kmNotes),
  }))
}
