// The one way in for every file that the app or the command line imports.
import { randomUUID } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { readCampaignFile, refuseSharedIds, type CampaignRecord } from '@shared/k100/file/campaign-file'
import { readCharacterFile, type ReadCharacter } from '@shared/k100/file/character-file'
import { CAMPAIGN_FORMAT, CHARACTER_FORMAT, hasFormat, parseJson } from '@shared/k100/file/envelope'
import { MAX_FILE_BYTES, inMegabytes } from '@shared/k100/file/limits'
import { line } from '@shared/k100/fields'
import type { HouseRules } from '@shared/k100/house-rules'
import { MAX_NAME_LENGTH } from '@shared/k100/scales'
import { Refusal } from '@shared/refusal'
import { detailOf } from './write'

export interface Contents {
  characters: ReadCharacter[]
  houseRules?: HouseRules
  campaign?: CampaignRecord
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal('not-utf8')
  }
}

function readJson(bytes: Uint8Array): Contents {
  const json = parseJson(textOf(bytes))
  if (hasFormat(json, CAMPAIGN_FORMAT)) return readCampaignFile(json, randomUUID)
  if (!hasFormat(json, CHARACTER_FORMAT)) throw new Refusal('foreign-file')
  const { houseRules, ...read } = readCharacterFile(json, randomUUID)
  return { characters: [read], houseRules }
}

async function contentsOf(bytes: Uint8Array): Promise<Contents> {
  refuseOversize(bytes.length)
  return readJson(bytes)
}

function refuseOversize(size: number): void {
  if (size > MAX_FILE_BYTES) throw new Refusal('too-large', { limit: inMegabytes(MAX_FILE_BYTES) })
}

const naming = (error: unknown, place: Record<string, string>): unknown =>
  error instanceof Refusal ? new Refusal(error.code, { ...error.params, ...place }) : error

/** A refusal names the file, and so does a character or campaign that has no name of its own. */
export async function readBytes(name: string, bytes: Uint8Array): Promise<Contents> {
  const contents = await contentsOf(bytes).catch((error: unknown) => {
    throw naming(error, { file: name })
  })
  const stem = line.parse(name.replace(/(\.szilank)?\.\w+$/i, '').slice(0, MAX_NAME_LENGTH / 4)) || 'Szilánk'
  for (const { character } of contents.characters) character.name ||= stem
  if (contents.campaign) contents.campaign.name ||= stem
  return contents
}

export async function readPath(path: string): Promise<Contents> {
  const file = basename(path)
  let bytes: Uint8Array
  try {
    const stats = await stat(path)
    if (stats.isDirectory()) throw new Refusal('folder')
    refuseOversize(stats.size)
    bytes = await readFile(path)
  } catch (error) {
    if (error instanceof Refusal) throw naming(error, { file })
    throw new Refusal('unreadable-file', { file, detail: detailOf(error).split(',')[0] ?? '' })
  }
  return readBytes(file, bytes)
}
