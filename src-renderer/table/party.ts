import { computed, shallowRef } from 'vue'
import { sameButForCase } from '@shared/core/names'
import type { ActionResult, Edit } from '@shared/api/actions'
import { isDeepEqual } from '@shared/core/patches'
import type { Character } from '@shared/game/character/schema'
import { canAct } from '@shared/game/health/life'
import { campOf as campBy, type Camp } from '@shared/game/table/camps'
import { renamedTable } from '@shared/game/table/present-names'
import { tableStateSchema, type TableState } from '@shared/game/table/schema'
import { useActions } from '../app/actions'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'
import { useRules } from '../app/rules'
import { currentScreen } from '../app/undo-controls'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'
import { activeFilters, matchesFilter } from '../roster/filters'
import { useSavedSetup } from './saved-setup'

/** Loaded in batches, so that an edit never waits long behind a large roster. */
const BATCH = 250

/** Who sits at the table, and what the campaign keeps of it. */
export const useParty = defineCampaignStore('party', (campaignId) => {
  const characters = useCharacters()
  const roster = useRoster()
  const { held } = useDocuments()
  const { now: seating, change: seat } = useSavedSetup(campaignId, 'seating')

  const state = computed(() =>
    renamedTable(useRules().rulebook, held.table.get(campaignId) ?? tableStateSchema.parse({})),
  )
  const loadedIds = shallowRef<string[]>([])
  const filter = computed(
    () => activeFilters().find(({ value }) => sameButForCase(value, seating.value.shelf ?? ''))?.value ?? 'all',
  )
  const absent = computed(() => new Set(seating.value.absent))
  const ids = computed(() => roster.entries.filter((entry) => matchesFilter(filter.value, entry)).map(({ id }) => id))
  /** Empty until `loadMembers` is asked for: the overview itself loads only the rows in sight. */
  const members = computed(() =>
    loadedIds.value.flatMap((id): Character[] => [characters.getUndeleted(id) ?? []].flat()),
  )
  /** Those who are ticked. */
  const present = computed(() => members.value.filter(({ id }) => !absent.value.has(id)))
  /** Those of them who are neither unconscious, dying nor dead. */
  const able = computed(() => present.value.filter((character) => canAct({ rules: useRules().rulebook, character })))

  async function loadMembers(): Promise<void> {
    const wanted = ids.value
    const isStillWanted = (): boolean => isDeepEqual(wanted, ids.value)
    const { check, shot } = held.setup.get(campaignId) ?? {}
    const named = [check?.rollerId, check?.opponentId, shot?.shooterId, shot?.targetId].flatMap((id) => id ?? [])
    const all = [...named, ...wanted]
    for (let start = 0; start < all.length && isStillWanted(); start += BATCH)
      await characters.load(all.slice(start, start + BATCH))
    if (isStillWanted()) loadedIds.value = wanted
  }

  /** An action that the Undo of the open screen takes back. */
  const perform = (name: string, ...edits: Edit[]): Promise<ActionResult> =>
    useActions().perform({ campaignId, name, screen: currentScreen() }, ...edits)

  const edit = (name: string, set: Partial<TableState>): Promise<ActionResult> =>
    perform(name, { kind: 'table', id: campaignId, set })

  function setPresent(id: string, isPresent: boolean): void {
    seat({ absent: [...seating.value.absent.filter((other) => other !== id), ...(isPresent ? [] : [id])] })
  }

  const campOf = (who: Pick<Character, 'id' | 'kind'>): Camp => campBy(who, seating.value.camps)
  const changeCamp = (who: Character): void =>
    seat({ camps: { ...seating.value.camps, [who.id]: campOf(who) === 'friend' ? 'foe' : 'friend' } })

  return {
    seating,
    filter,
    absent,
    state,
    ids,
    members,
    present,
    able,
    seat,
    setPresent,
    campOf,
    changeCamp,
    loadMembers,
    perform,
    edit,
  }
})
