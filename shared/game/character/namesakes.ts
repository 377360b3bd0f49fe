import { freeNames } from '../../core/numbering'
import type { Character } from './schema'

/** By id. Of two called Őr the later is "Őr (2)"; an NJK gives way to a JK. */
export function distinctNames(characters: Pick<Character, 'id' | 'name' | 'kind'>[]): Map<string, string> {
  const inOrder = characters.toSorted((first, other) => Number(first.kind === 'njk') - Number(other.kind === 'njk'))
  const names = freeNames(inOrder.map(({ name }) => name))
  return new Map(inOrder.map(({ id, name }, index) => [id, names[index] ?? name]))
}
