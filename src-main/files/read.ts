// The one way in for every file that the app or the command line imports.
import { randomUUID } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { line } from '@shared/core/fields'
import { MAX_FILE_BYTES, inMegabytes } from '@shared/core/limits'
import { Refusal } from '@shared/core/refusal'
import { MAX_NAME_LENGTH } from '@shared/core/scale'
import { editionOf, webBuilder } from '@shared/editions'
import { editionOfFile } from '@shared/edition-schemas'
import type { Edition } from '@shared/game/edition'
import { readCampaignFile, refuseSharedIds, type CampaignRecord } from '@shared/game/file/campaign-file'
import { readCharacterFile, type ReadCharacter } from '@shared/game/file/character-file'
import type { FileFormat } from '@shared/game/file/character-update'
import { CAMPAIGN_FORMAT, CHARACTER_FORMAT, hasFormat, parseJson } from '@shared/game/file/envelope'
import type { ExchangeKeys } from '@shared/game/file/exchange'
import { rehashed } from '@shared/game/file/scene-pictures'
import type { HouseRules } from '@shared/game/house-rules'
import type { ReportProgress } from '@shared/core/report-progress'
import { pictureHash } from '../storage/pictures'
import { fileTypeOf } from './file-type'
import { readQrPicture } from './qr-pictures'
import { readLinks } from './share-links'
import { detailOf } from './write'

export interface Contents {
  edition: Edition
  characters: ReadCharacter[]
  houseRules?: HouseRules
  campaign?: CampaignRecord
  /** None for our own file. */
  source?: FileFormat
  /** Of the export or print that made our own file. Earlier releases wrote none. */
  exchange?: ExchangeKeys
}

function textOf(bytes: Uint8Array): string {
  try {
    // As a stream, so that a file cut in the middle of a letter is reported as truncated.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true })
  } catch {
    throw new Refusal('not-utf8')
  }
}

function readOwnJson(json: unknown, report?: ReportProgress): Contents | undefined {
  if (hasFormat(json, CAMPAIGN_FORMAT)) {
    const edition = editionOfFile(json)
    const { campaign, ...read } = readCampaignFile(edition, json, randomUUID, report)
    const { scenes, pictures = [] } = campaign
    return { edition, ...read, campaign: { ...campaign, ...(scenes && rehashed(scenes, pictures, pictureHash)) } }
  }
  if (!hasFormat(json, CHARACTER_FORMAT)) return undefined
  const edition = editionOfFile(json)
  const { houseRules, exchange, ...read } = readCharacterFile(edition, json, randomUUID)
  return { edition, characters: [read], houseRules, exchange }
}

async function readJson(bytes: Uint8Array, report?: ReportProgress): Promise<Contents> {
  const json = parseJson(textOf(bytes))
  const own = readOwnJson(json, report)
  if (own) return own
  const { edition, readBuilderJson } = await webBuilder()
  const characters = readBuilderJson(json, randomUUID)
  if (!characters) throw new Refusal('foreign-file')
  return { edition, characters, source: 'file' }
}

async function readPdf(bytes: Uint8Array): Promise<Contents> {
  const { readAttachments: attachmentsOf } = await import('./pdf-attachments')
  const files: Contents[] = []
  for (const { name, data } of await attachmentsOf(bytes, /\.szilank\.json$/i)) {
    const contents = await readJson(data).catch((error: unknown) => {
      throw naming(error, { attachment: name })
    })
    files.push(contents)
  }
  const [first] = files
  if (!first) throw new Refusal('pdf-without-character')
  const { edition, houseRules, exchange } = first
  const other = files.find((file) => file.edition !== edition)
  if (other) throw new Refusal('mixed-editions', { first: edition.id, second: other.edition.id })
  const characters = files.flatMap((file) => file.characters)
  refuseSharedIds(characters)
  return { edition, characters, houseRules, exchange }
}

async function readSpreadsheet(bytes: Uint8Array): Promise<Contents> {
  const { readOds } = await import('./ods')
  const read = await readOds(bytes)
  return { edition: editionOf(read.character), characters: [read], source: 'spreadsheet' }
}

/** The ODS and PDF libraries are loaded only for a file that needs them. */
async function contentsOf(bytes: Uint8Array, report?: ReportProgress): Promise<Contents> {
  refuseOversize(bytes.length)
  const type = fileTypeOf(bytes)
  switch (type) {
    case 'json':
      return readJson(bytes, report)
    case 'zip':
      return readSpreadsheet(bytes)
    case 'pdf':
      return readPdf(bytes)
    case 'text':
      return readLinks(bytes)
    case 'picture':
    case 'svg':
      return readQrPicture(bytes, type === 'svg')
    case 'utf16':
      throw new Refusal('not-utf8')
    default:
      throw new Refusal('other-kind', { kind: type })
  }
}

function refuseOversize(size: number): void {
  if (size > MAX_FILE_BYTES) throw new Refusal('too-large', { limit: inMegabytes(MAX_FILE_BYTES) })
}

const naming = (error: unknown, place: Record<string, string>): unknown =>
  error instanceof Refusal ? new Refusal(error.code, { ...error.params, ...place }) : error

/** A refusal names the file, and so does a character or campaign that has no name of its own. */
export async function readBytes(name: string, bytes: Uint8Array, report?: ReportProgress): Promise<Contents> {
  report?.(0)
  const contents = await contentsOf(bytes, report).catch((error: unknown) => {
    throw naming(error, { file: name })
  })
  const stem = line.parse(name.replace(/(\.szilank)?\.\w+$/i, '').slice(0, MAX_NAME_LENGTH / 4)) || 'Szilánk'
  for (const { character } of contents.characters) character.name ||= stem
  if (contents.campaign) contents.campaign.name ||= stem
  return contents
}

export async function bytesAt(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const file = basename(path)
  try {
    const stats = await stat(path)
    if (stats.isDirectory()) throw new Refusal('folder')
    refuseOversize(stats.size)
    return await readFile(path)
  } catch (error) {
    if (error instanceof Refusal) throw naming(error, { file })
    throw new Refusal('unreadable-file', { file, detail: detailOf(error).split(',')[0] ?? '' })
  }
}

export const readPath = async (path: string): Promise<Contents> => readBytes(basename(path), await bytesAt(path))
