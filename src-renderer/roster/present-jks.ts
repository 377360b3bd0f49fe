import { useParty } from '../table/party'
import { useCharacters } from './characters'
import { useRoster } from './roster'

/** The JKs who sit at the table and are ticked there; every JK if none of them does. */
export function presentJkIds(): string[] {
  const { ids, absent } = useParty()
  const seated = new Set(ids)
  const jks = useRoster().active.flatMap(({ id, kind }) => (kind === 'jk' ? [id] : []))
  const present = jks.filter((id) => seated.has(id) && !absent.has(id))
  return present.length > 0 ? present : jks
}

/** They are loaded, as the roster does not know who is dead. */
export async function livingOf(ids: string[]): Promise<string[]> {
  await useCharacters().load(ids)
  return ids.filter((id) => !isDead(id))
}

export const isDead = (id: string): boolean => useCharacters().getUndeleted(id)?.wounds.state === 'dead'
