// The parts of a campaign's roster that can be looked at on their own.
import type { RosterEntry } from '@shared/api'
import { t } from '../locales/index'
import type { Option } from '../ui/options'
import { useRoster } from './roster'

export type Shelf =
  'all' | 'jk' | 'njk' | 'archived' | 'deleted' | `party:${string}` | `scene:${string}` | `tag:${string}`

export function isOn(shelf: Shelf, entry: RosterEntry): boolean {
  if (entry.deleted || entry.archived) return shelf === shelfOf(entry)
  // The JKs are in every scene.
  if (shelf.startsWith('scene:')) return entry.kind === 'jk' || shelf === `scene:${entry.scene}`
  return (
    shelf === 'all' ||
    shelf === entry.kind ||
    shelf === `party:${entry.party.trim()}` ||
    entry.tags.some((tag) => shelf === `tag:${tag}`)
  )
}

export const shelfOf = ({ deleted, archived }: RosterEntry): Shelf =>
  deleted ? 'deleted' : archived ? 'archived' : 'all'

export function activeShelves(): Option<Shelf>[] {
  const { parties, scenes, tags } = useRoster()
  return [
    { value: 'all', label: t('roster.everyone') },
    { value: 'jk', label: t('roster.jks') },
    { value: 'njk', label: t('roster.njks') },
    ...parties.map((name): Option<Shelf> => ({ value: `party:${name}`, label: t('roster.partyNamed', { name }) })),
    ...scenes.map((name): Option<Shelf> => ({ value: `scene:${name}`, label: t('creatures.sceneShelf', { name }) })),
    ...tags.map((name): Option<Shelf> => ({ value: `tag:${name}`, label: t('roster.tagNamed', { name }) })),
  ]
}

export const allShelves = (): Option<Shelf>[] => [
  ...activeShelves(),
  { value: 'archived', label: t('roster.archive') },
  { value: 'deleted', label: t('roster.bin') },
]
