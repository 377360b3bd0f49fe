// Several NJKs of one archetype, none of whose names is in the roster.
import { numberedNames } from '../../core/numbering'
import type { Character } from '../character/schema'
import type { Rulebook } from '../rulebook'
import { generateCharacter, type GenerationRequest } from './generate'
import { seededRandom } from './seeded-random'
import { randomName } from './origins'

export const NAMINGS = ['numbered', 'named'] as const
export const BAND_SIZES = { min: 1, max: 20 }
const NAME_ATTEMPTS = 50

export interface GroupRequest extends Omit<GenerationRequest, 'id' | 'kind' | 'name'> {
  count: number
  naming: (typeof NAMINGS)[number]
}

const nextNumbered = (name: string, taken: string[]): string => numberedNames(name, 1, taken)[0] ?? name

function freshName(seed: number, race: string, taken: string[]): string {
  const random = seededRandom(seed)
  for (let attempt = 0; attempt < NAME_ATTEMPTS; attempt += 1) {
    const name = randomName((question) => random(`${question}/${attempt}`), race)
    if (!taken.includes(name)) return name
  }
  return nextNumbered(randomName(random, race), taken)
}

export function generateGroup(
  rules: Rulebook,
  order: GroupRequest,
  roster: string[],
  newId: () => string,
): Character[] {
  const { count, naming, archetype, race = rules.edition.tables.defaultRace } = order
  const taken = [...roster]
  return Array.from({ length: count }, (_, index) => {
    const seed = order.seed + index
    const name = naming === 'numbered' ? nextNumbered(archetype.name, taken) : freshName(seed, race, taken)
    taken.push(name)
    return generateCharacter(rules, { ...order, id: newId(), kind: 'njk', name, seed })
  })
}
