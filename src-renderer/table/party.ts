import { computed, shallowRef } from 'vue'
import { sameButForCase } from '@shared/core/names'
import type { RosterEntry } from '@shared/api'
import type { ActionResult, Edit } from '@shared/api/actions'
import { isDeepEqual } from '@shared/core/patches'
import { distinctNames } from '@shared/game/character/namesakes'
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
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import { activeFilters, matchesFilter } from '../roster/filters'
import { useSceneList } from '../roster/scene-list'
import { useSavedSetup } from './saved-setup'

/** Loaded in batches, so that an edit never waits long behind a large roster. */
const BATCH = 250

function without(ids: string[], unwanted: string[]): string[] {
  const gone = new Set(unwanted)
  return ids.filter((id) => !gone.has(id))
}

/** Who sits at the table (the JKs, the present scene's cast and whoever the KM adds), and what the campaign keeps of it. */
export const useParty = defineCampaignStore('party', (campaignId) => {
  const characters = useCharacters()
  const roster = useRoster()
  const scenes = useSceneList()
  const { held } = useDocuments()
  const { now: seating, change: seat } = useSavedSetup(campaignId, 'seating')

  const state = computed(() =>
    renamedTable(useRules().rulebook, held.table.get(campaignId) ?? tableStateSchema.parse({})),
  )
  const loadedIds = shallowRef<string[]>([])
  /** The JKs, or in their place a party or a tag. */
  const filters = computed(() => activeFilters().filter(({ value }) => /^(jk$|party:|tag:)/.test(value)))
  const filter = computed(
    () => filters.value.find(({ value }) => sameButForCase(value, seating.value.shelf))?.value ?? 'jk',
  )
  const added = computed(() => new Set(seating.value.added))
  const sceneId = computed(() => state.value.scene ?? '')
  const sitsAnyway = (entry: RosterEntry): boolean =>
    matchesFilter(filter.value, entry) || scenes.isInCast(sceneId.value, entry.id)
  const seated = computed(() => roster.active.filter((entry) => sitsAnyway(entry) || added.value.has(entry.id)))
  const ids = computed(() => seated.value.map(({ id }) => id))
  const names = computed(() => distinctNames(seated.value))
  /** Tells those at the table from their namesakes. */
  const nameOf = ({ id, name }: Pick<Character, 'id' | 'name'>): string =>
    displayName({ name: names.value.get(id) ?? name })
  /** Those who sit only because the KM has added them. */
  const guestIds = computed(() =>
    roster.active.filter((entry) => added.value.has(entry.id) && !sitsAnyway(entry)).map(({ id }) => id),
  )
  /** Those who sit only because the scene has them. What is done to the party must not reach them unasked. */
  const castIds = computed(() => {
    const isOnlyInCast = (entry: RosterEntry): boolean =>
      scenes.isInCast(sceneId.value, entry.id) && !matchesFilter(filter.value, entry) && !added.value.has(entry.id)
    return roster.active.filter(isOnlyInCast).map(({ id }) => id)
  })
  /** Unticked and out of play, which the cast never is. */
  const away = computed(() => new Set(without(seating.value.absent, castIds.value)))
  /** Everybody who is unticked. */
  const absent = computed(() => new Set([...away.value, ...without(castIds.value, seating.value.tickedCast ?? [])]))
  const presentIds = computed(() => ids.value.filter((id) => !absent.value.has(id)))
  const availableIds = computed(() => ids.value.filter((id) => !away.value.has(id)))
  /** Empty until `loadMembers` is asked for: the overview itself loads only the rows in sight. */
  const members = computed(() =>
    loadedIds.value.flatMap((id): Character[] => [characters.getUndeleted(id) ?? []].flat()),
  )
  /** Those who are ticked. */
  const present = computed(() => members.value.filter(({ id }) => !absent.value.has(id)))
  /** They and the cast: whoever can be picked to roll or to fight. */
  const available = computed(() => members.value.filter(({ id }) => !away.value.has(id)))
  /** Those of them who are neither unconscious, dying nor dead. */
  const able = computed(() => available.value.filter((character) => canAct({ rules: useRules().rulebook, character })))

  async function loadMembers(): Promise<void> {
    await scenes.whenRead()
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

  function setPresent(chosen: string[], arePresent: boolean): void {
    const others = without(chosen, castIds.value)
    seat({
      absent: [...without(seating.value.absent, others), ...(arePresent ? [] : others)],
      tickedCast: [...without(seating.value.tickedCast ?? [], chosen), ...(arePresent ? without(chosen, others) : [])],
    })
  }

  /** Whoever sits down takes part. */
  const add = (chosen: string[]): void =>
    seat({
      added: [...new Set([...seating.value.added, ...without(chosen, ids.value)])],
      absent: without(seating.value.absent, chosen),
    })
  const remove = (chosen: string[]): void => seat({ added: without(seating.value.added, chosen) })

  const campOf = (who: Pick<Character, 'id' | 'kind'>): Camp => campBy(who, seating.value.camps)
  const changeCamp = (who: Character): void =>
    seat({ camps: { ...seating.value.camps, [who.id]: campOf(who) === 'friend' ? 'foe' : 'friend' } })

  return {
    seating,
    filters,
    filter,
    absent,
    away,
    state,
    ids,
    nameOf,
    guestIds,
    presentIds,
    availableIds,
    members,
    present,
    available,
    able,
    seat,
    setPresent,
    add,
    remove,
    campOf,
    changeCamp,
    loadMembers,
    perform,
    edit,
  }
})
