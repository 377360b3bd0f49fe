// The way to the web builder's writers. What they write is always for the players.
import { Refusal } from '@shared/core/refusal'
import { editionOf, webBuilder } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'
import { characterForPlayers } from '@shared/game/players-view'

type Writers = Pick<
  Awaited<ReturnType<typeof webBuilder>>,
  'writeShareLink' | 'writeBuilderFile' | 'writeBuilderBackup' | 'leftOutOf'
>

/** Refuses a character whose edition has no builder. */
export async function builderFor(...characters: Character[]): Promise<Writers> {
  const builder = await webBuilder()
  const other = characters.find((character) => !editionOf(character).webBuilder)
  if (other) throw new Refusal('no-web-builder', { name: other.name, edition: other.edition, only: builder.edition.id })
  return {
    writeShareLink: (character) => builder.writeShareLink(characterForPlayers(character)),
    writeBuilderFile: (character) => builder.writeBuilderFile(characterForPlayers(character)),
    writeBuilderBackup: (party, at) =>
      builder.writeBuilderBackup(
        party.map((each) => characterForPlayers(each)),
        at,
      ),
    leftOutOf: builder.leftOutOf,
  }
}

/** By character id, of those that can have one. */
export async function shareLinksOf(characters: Character[]): Promise<Record<string, string>> {
  const shared = characters.filter((character) => editionOf(character).webBuilder)
  if (shared.length === 0) return {}
  const { writeShareLink } = await builderFor(...shared)
  return Object.fromEntries(shared.map((character) => [character.id, writeShareLink(character)]))
}
