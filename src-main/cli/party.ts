// The characters that a command's files hold, under the house rules of the first file.
import { basename } from 'node:path'
import { Refusal } from '@shared/core/refusal'
import { editionOf } from '@shared/editions'
import type { ReadCharacter } from '@shared/game/file/character-file'
import type { HouseRules } from '@shared/game/house-rules'
import { isInParty } from '@shared/game/players-view'
import { createRulebook, noHouseRules, type Rulebook } from '@shared/game/rulebook'
import { readPath, type Contents } from '../files/read'

interface LoadedParty {
  houseRules: HouseRules
  rules: Rulebook
  members: [ReadCharacter, ...ReadCharacter[]]
}

interface Wanted {
  /** A file of several characters is refused. */
  oneEach: boolean
  /** Of a campaign file only the JKs count. A character's own file is the KM's pick. */
  forPlayers?: boolean
}

export async function readParty(paths: string[], { oneEach, forPlayers }: Wanted): Promise<LoadedParty> {
  const files: Contents[] = []
  for (const path of paths) {
    const contents = await readPath(path)
    if (oneEach && contents.characters.length > 1) {
      const names = contents.characters.map(({ character }) => character.name).join(', ')
      throw new Refusal('several-characters', { file: basename(path), names })
    }
    if (contents.characters.length === 0) throw new Refusal('no-characters', { file: basename(path) })
    const characters = contents.characters.filter(
      ({ character }) => !forPlayers || !contents.campaign || isInParty(character),
    )
    files.push({ ...contents, characters })
  }
  const [first, ...rest] = files.flatMap(({ characters }) => characters)
  if (!first) throw new Refusal('no-jks', { file: paths.map((path) => basename(path)).join(', ') })
  const edition = editionOf(first.character)
  const other = files.find((file) => file.edition !== edition)
  if (other) throw new Refusal('mixed-editions', { first: edition.id, second: other.edition.id })
  const houseRules = files[0]?.houseRules ?? noHouseRules(edition)
  return { houseRules, rules: createRulebook(edition, houseRules), members: [first, ...rest] }
}

/** Each option is given with whether it was used and whether the edition has its rule. */
export function refuseForeignOptions(
  { edition }: Rulebook,
  options: Record<string, [isUsed: boolean, isKnown: boolean]>,
): void {
  for (const [option, [isUsed, isKnown]] of Object.entries(options))
    if (isUsed && !isKnown) throw new Refusal('not-in-edition', { edition: edition.id, option })
}
