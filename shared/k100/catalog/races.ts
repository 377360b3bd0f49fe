// Apart from the rest of the book, because the roster needs only these.
import { indexByName } from '../../core/names'
import type { Race } from '../../game/catalog/schema'
import races from './data/races.json'

export const RACES = indexByName(races as unknown as Race[])

/** A character's race is a catalog id, or the name of a race that the book does not have. */
export const raceName = (race: string): string => RACES.get(race)?.name ?? race
