// The characters that a command's files hold, under the house rules of the first file.
import { basename } from 'node:path'
import { Refusal } from '@shared/core/refusal'
import type { ReadCharacter } from '@shared/game/file/character-file'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook, noHouseRules, type Rulebook } from '@shared/game/rulebook'
import { readPath, type Contents } from '../files/read'

export interface Party {
  houseRules: HouseRules
  rules: Rulebook
  members: [ReadCharacter, ...ReadCharacter[]]
}

/** With `oneEach`, a file of several characters is refused. */
export async function readParty(paths: string[], { oneEach }: { oneEach: boolean }): Promise<Party> {
  const files: Contents[] = []
  for (const path of paths) {
    const contents = await readPath(path)
    if (oneEach && contents.characters.length > 1) {
      const names = contents.characters.map(({ character }) => character.name).join(', ')
      throw new Refusal('several-characters', { file: basename(path), names })
    }
    if (contents.characters.length === 0) throw new Refusal('no-characters', { file: basename(path) })
    files.push(contents)
  }
  const [first, ...rest] = files.flatMap(({ characters }) => characters)
  if (!first) throw new Refusal('no-characters')
  const houseRules = files[0]?.houseRules ?? noHouseRules()
  return { houseRules, rules: createRulebook(houseRules), members: [first, ...rest] }
}
