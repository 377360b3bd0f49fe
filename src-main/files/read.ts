// The one way in for every file that the app or the command line imports.
import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { readCharacterFile, type ReadCharacter } from '@shared/k100/file/character-file'
import { CHARACTER_FORMAT, hasFormat, parseJson } from '@shared/k100/file/envelope'
import type { HouseRules } from '@shared/k100/house-rules'
import { Refusal } from '@shared/refusal'
import { detailOf } from './write'

export interface Contents {
  characters: ReadCharacter[]
  houseRules?: HouseRules
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal('not-utf8')
  }
}

export function readContents(name: string, bytes: Uint8Array): Contents {
  const json = parseJson(textOf(bytes))
  if (!hasFormat(json, CHARACTER_FORMAT)) throw new Refusal('foreign-file')
  const { houseRules, ...read } = readCharacterFile(json, randomUUID)
  read.character.name ||= name.replace(/(\.szilank)?\.\w+$/, '')
  return { characters: [read], houseRules }
}

/** A refusal names the file. */
export async function readPath(path: string): Promise<Contents> {
  try {
    const bytes = await readFile(path).catch((error: unknown) => {
      throw new Refusal('unreadable-file', { detail: detailOf(error).split(',')[0] ?? '' })
    })
    return readContents(basename(path), bytes)
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, { ...error.params, file: basename(path) }) : error
  }
}
