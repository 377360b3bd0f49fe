import { say } from '@shared/core/phrase'
import { Refusal } from '@shared/core/refusal'
import type { Language } from '@shared/core/text'
import { describeLeftOut } from '@shared/game/web-builder'
import { builderFor } from '../files/builder'
import { isSameFile } from '../files/same-file'
import { writeWhole } from '../files/write'
import type { CommandOutput } from './output'
import { readParty } from './party'

export const EXPORT_FORMATS = ['web-builder', 'link'] as const

export async function exportCommand(
  file: string,
  { as, out }: { as: (typeof EXPORT_FORMATS)[number]; out?: string },
  language: Language,
): Promise<CommandOutput> {
  const [{ character }] = (await readParty([file], { oneEach: true })).members
  const { writeBuilderFile, writeShareLink, leftOutOf } = await builderFor(character)
  if (out !== undefined && isSameFile(file, out)) throw new Refusal('overwrites-input', { file: out })
  const link = as === 'link' ? writeShareLink(character) : undefined
  if (out !== undefined) writeWhole(out, link ? `${link}\n` : writeBuilderFile(character))

  const leftOut = leftOutOf(character, link ? 'link' : 'file').map((note) => ({
    code: note.code,
    message: describeLeftOut(note, language),
  }))
  const remarks = leftOut.map(({ message }) => `${say(['Kimarad', 'Left out'], language)}: ${message}`)
  return { json: { link, out, leftOut }, lines: [out ?? link ?? ''], remarks }
}
