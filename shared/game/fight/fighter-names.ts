import { splitNumber } from '../../core/numbering'
import type { FighterState, StoredFighter } from './schema'

export const shownNumber = ({ number, standsIn }: Pick<FighterState, 'number' | 'standsIn'>): number | undefined =>
  standsIn ? undefined : number
/** The second copy of "Farkas" is "Farkas 2", and that of "Farkas 1" is "Farkas 1/2". */

export function fighterName(fighter: Pick<FighterState, 'name' | 'number' | 'standsIn'>): string {
  const [name, number] = [fighter.name, shownNumber(fighter)]
  return number === undefined ? name : `${name}${/\d$/.test(name) ? '/' : ' '}${number}`
}
/** The same for like fighters of one side: the copies of a character, and the numbered members of a pack. */

export function packKeyOf({ id, name, number, side, members }: StoredFighter): string {
  const split = splitNumber(name)
  return members || (number ?? split.number) === undefined ? `#${id}` : `${side}/${split.stem}`
}
