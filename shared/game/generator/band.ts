// Several NJKs of one archetype, none of whose names is in the roster.
import { MAX_NAME_LENGTH } from '../../core/scale'
import type { Character } from '../character/schema'
import type { Rulebook } from '../rulebook'
import { generateCharacter, type Order } from './generate'
import { luckOf } from './luck'
import { nameOf } from './origins'

export const NAMINGS = ['numbered', 'named'] as const
export const BAND_SIZES = { min: 1, max: 20 }
const NAME_ATTEMPTS = 50

export interface BandOrder extends Omit<Order, 'id' | 'kind' | 'name'> {
  count: number
  naming: (typeof NAMINGS)[number]
}

/** Goes on from the highest number in use, so that a fallen guard's is not given out again. */
function nextNumbered(name: string, taken: string[]): string {
  const stem = `${name.slice(0, MAX_NAME_LENGTH - 10)} `
  const numbers = taken.map((each) => (each.startsWith(stem) ? Number(/^\d{1,6}\b/.exec(each.slice(stem.length))) : 0))
  return stem + (Math.max(0, ...numbers) + 1)
}

function freshName(seed: number, race: string, taken: string[]): string {
  const luck = luckOf(seed)
  for (let attempt = 0; attempt < NAME_ATTEMPTS; attempt += 1) {
    const name = nameOf((question) => luck(`${question}/${attempt}`), race)
    if (!taken.includes(name)) return name
  }
  return nextNumbered(nameOf(luck, race), taken)
}

export function generateBand(rules: Rulebook, order: BandOrder, roster: string[], newId: () => string): Character[] {
  const { count, naming, archetype, race = rules.edition.tables.defaultRace } = order
  const taken = [...roster]
  return Array.from({ length: count }, (_, index) => {
    const seed = order.seed + index
    const name = naming === 'numbered' ? nextNumbered(archetype.name, taken) : freshName(seed, race, taken)
    taken.push(name)
    return generateCharacter(rules, { ...order, id: newId(), kind: 'njk', name, seed })
  })
}
