import { randomUUID } from 'node:crypto'
import { say } from '@shared/core/phrase'
import type { Language } from '@shared/core/text'
import { editionNamed } from '@shared/editions'
import { noHouseRules } from '@shared/game/rulebook'
import type { PrintJob, PrintOptions } from '@shared/print-job'
import { writeWhole } from '../files/write'
import type { Printed } from '../print/finish'
import type { CommandOutput } from './output'
import { readParty } from './party'

export type Printer = (job: PrintJob) => Promise<Printed>

export async function pdfCommand(
  files: string[],
  { out, edition: blankOf, ...options }: Omit<PrintOptions, 'language'> & { out: string; edition: string },
  language: Language,
  print: Printer,
): Promise<CommandOutput> {
  const party =
    files.length > 0
      ? await readParty(files, { oneEach: false, forPlayers: options.document === 'booklet' })
      : undefined
  const characters = party?.members.map(({ character }) => character) ?? []
  const edition = party?.rules.edition ?? editionNamed(blankOf)
  const title = (characters.length > 1 ? say(['A csapat', 'The party'], language) : characters[0]?.name) ?? 'Szilánk'
  const { bytes, pages } = await print({
    ...options,
    edition: edition.id,
    language,
    title,
    characters,
    houseRules: party?.houseRules ?? noHouseRules(edition),
    bookLinks: edition.catalog.links,
    exchange: { exchange: randomUUID(), exportedFor: options.kmNotes ? 'km' : 'players' },
  })
  writeWhole(out, bytes)
  return {
    json: { pages, out },
    lines: [say(['{out}: {pages} oldal', '{out}: {pages} page(s)'], language, { out, pages })],
  }
}
