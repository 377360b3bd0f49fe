// The parts of a campaign's roster that can be looked at on their own.
import type { RosterEntry } from '@shared/api'
import { sameButForCase } from '@shared/core/names'
import { t } from '../locales/index'
import type { Option } from '../ui/options'
import { useRoster } from './roster'
import { useSceneList } from './scene-list'

export type RosterFilter =
  'all' | 'jk' | 'njk' | 'archived' | 'deleted' | `party:${string}` | `scene:${string}` | `tag:${string}`

export function matchesFilter(filter: RosterFilter, entry: RosterEntry): boolean {
  if (entry.deleted || entry.archived) return filter === filterShowing(entry)
  // The JKs are in every scene.
  if (filter.startsWith('scene:'))
    return entry.kind === 'jk' || useSceneList().isInCast(filter.slice('scene:'.length), entry.id)
  return (
    filter === 'all' ||
    filter === entry.kind ||
    sameButForCase(filter, `party:${entry.party.trim()}`) ||
    entry.tags.some((tag) => sameButForCase(filter, `tag:${tag}`))
  )
}

export const filterShowing = ({ deleted, archived }: RosterEntry): RosterFilter =>
  deleted ? 'deleted' : archived ? 'archived' : 'all'

export function activeFilters(): Option<RosterFilter>[] {
  const { parties, tags } = useRoster()
  return [
    { value: 'all', label: t('roster.everyone') },
    { value: 'jk', label: t('roster.jks') },
    { value: 'njk', label: t('roster.njks') },
    ...parties.map((name): Option<RosterFilter> => ({
      value: `party:${name}`,
      label: t('roster.partyNamed', { name }),
    })),
    ...useSceneList().all.map(({ id, name }): Option<RosterFilter> => ({
      value: `scene:${id}`,
      label: t('creatures.sceneShelf', { name }),
    })),
    ...tags.map((name): Option<RosterFilter> => ({ value: `tag:${name}`, label: t('roster.tagNamed', { name }) })),
  ]
}

export const allFilters = (): Option<RosterFilter>[] => [
  ...activeFilters(),
  { value: 'archived', label: t('roster.archive') },
  { value: 'deleted', label: t('roster.bin') },
]
