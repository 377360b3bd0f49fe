// The way to the web builder's writers.
import { Refusal } from '@shared/core/refusal'
import { editionOf, webBuilder } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'

/** Refuses a character whose edition has no builder. */
export async function builderFor(...characters: Character[]): ReturnType<typeof webBuilder> {
  const builder = await webBuilder()
  const other = characters.find((character) => !editionOf(character).webBuilder)
  if (other) throw new Refusal('no-web-builder', { name: other.name, edition: other.edition, only: builder.edition.id })
  return builder
}

/** By character id, of those that can have one. */
export async function shareLinksOf(characters: Character[]): Promise<Record<string, string>> {
  const shared = characters.filter((character) => editionOf(character).webBuilder)
  if (shared.length === 0) return {}
  const { writeShareLink } = await webBuilder()
  return Object.fromEntries(shared.map((character) => [character.id, writeShareLink(character)]))
}
