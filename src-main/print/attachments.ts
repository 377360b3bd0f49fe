import { editionOf } from '@shared/editions'
import { writeCharacterFile } from '@shared/game/file/character-file'
import type { AttachedFile, PrintJob } from '@shared/print-job'
import { safeFileName } from '../files/write'

export function attachmentsToPrint({
  characters,
  houseRules,
  kmNotes,
  exchange,
}: Pick<PrintJob, 'characters' | 'houseRules' | 'kmNotes' | 'exchange'>): AttachedFile[] {
  const digits = String(characters.length).length
  return characters.map((character, index) => ({
    name: `${characters.length > 1 ? `${String(index + 1).padStart(digits, '0')} ` : ''}${safeFileName(character.name)}.szilank.json`,
    text: writeCharacterFile(editionOf(character), character, houseRules, kmNotes, exchange),
  }))
}
