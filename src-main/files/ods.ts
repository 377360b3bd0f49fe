import { randomUUID } from 'node:crypto'
import type { Grid } from '@shared/core/grid'
import { MAX_ZIP_ENTRIES } from '@shared/core/limits'
import { Refusal } from '@shared/core/refusal'
import type { ReadCharacter } from '@shared/game/file/character-file'
import { readSpreadsheet } from '@shared/game/spreadsheet/character'
import { spreadsheetLayouts } from '@shared/editions'
import { gridsOf } from './ods-grids'
import { entryNames, unzipEntry } from './zip'

const CONTENT = 'content.xml'

/** What a zip is, by a folder in it. */
const KINDS = { 'xl/': 'xlsx', 'word/': 'document', 'ppt/': 'document', 'Index/Document.iwa': 'iwork' }

function gridsIn(zip: Uint8Array): Grid[] {
  const names = entryNames(zip)
  if (names.length > MAX_ZIP_ENTRIES && (names.includes(CONTENT) || names.includes('mimetype')))
    throw new Refusal('too-many-parts', { limit: MAX_ZIP_ENTRIES })
  if (names.includes(CONTENT))
    return gridsOf(new TextDecoder('utf-8', { fatal: true }).decode(unzipEntry(zip, CONTENT)))
  if (names.includes('encrypted-package')) throw new Refusal('broken-file', { type: 'ODS' })
  const [, kind = 'zip'] = Object.entries(KINDS).find(([folder]) => names.some((name) => name.startsWith(folder))) ?? []
  throw new Refusal('other-kind', { kind })
}

/** Any zip comes here, and one that is no spreadsheet is refused as what it is. */
export async function readOds(zip: Uint8Array): Promise<ReadCharacter> {
  let grids: Grid[]
  try {
    grids = gridsIn(zip)
  } catch (error) {
    if (error instanceof Refusal) throw error
    const isOpenDocument = Buffer.from(zip.subarray(0, 100)).includes('mimetype')
    throw new Refusal('broken-file', { type: isOpenDocument ? 'ODS' : 'ZIP' })
  }
  return readSpreadsheet(await spreadsheetLayouts(), grids, randomUUID)
}
