import { produce } from 'immer'
import { computed, ref, shallowRef } from 'vue'
import type { Character } from '@shared/game/character/schema'
import type { LogEntry, RollRecord, TableState } from '@shared/game/table/schema'
import { ask } from '../app/bridge'
import { defineCampaignStore } from '../app/campaign-store'
import { useSaving } from '../app/saving'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'
import { isOn, type Shelf } from '../roster/shelves'

const LOG_PAGE = 50
/** Loaded in batches, so that an edit never waits long behind a large roster. */
const BATCH = 250

/** Who sits at the table, and what the campaign keeps of it. */
export const useParty = defineCampaignStore('party', (campaignId) => {
  const characters = useCharacters()
  const roster = useRoster()

  const shelf = ref<Shelf>('all')
  const absent = ref(new Set<string>())
  const state = shallowRef<TableState>({ pinned: [], situations: [], initiative: [] })
  const log = shallowRef<LogEntry[]>([])
  const logLimit = ref(LOG_PAGE)
  const loadedIds = shallowRef<string[]>([])

  const ids = computed(() => roster.entries.filter((entry) => isOn(shelf.value, entry)).map(({ id }) => id))
  const members = computed(() => loadedIds.value.flatMap((id): Character[] => [characters.loaded.get(id) ?? []].flat()))
  /** Those who take part in checks and initiative. */
  const present = computed(() => members.value.filter(({ id }) => !absent.value.has(id)))

  async function loadMembers(): Promise<void> {
    const wanted = ids.value
    for (let start = 0; start < wanted.length && wanted === ids.value; start += BATCH)
      await characters.load(wanted.slice(start, start + BATCH))
    if (wanted === ids.value) loadedIds.value = wanted
  }

  async function readLog(more = 0): Promise<void> {
    logLimit.value += more * LOG_PAGE
    log.value = await ask('table.readLog', { campaignId, limit: logLimit.value })
  }

  async function load(): Promise<void> {
    if (!useSaving().isUnsaved(`table/${campaignId}`)) state.value = await ask('table.load', { campaignId })
    await readLog()
  }

  function edit(change: (draft: TableState) => unknown): void {
    const request = { campaignId, state: produce(state.value, (draft) => void change(draft)) }
    state.value = request.state
    void useSaving().save(`table/${request.campaignId}`, () => ask('table.save', request))
  }

  async function record(...records: RollRecord[]): Promise<void> {
    await ask('table.log', { campaignId, records })
    await readLog()
  }

  function setPresent(id: string, isPresent: boolean): void {
    if (isPresent) absent.value.delete(id)
    else absent.value.add(id)
  }

  return {
    shelf,
    absent,
    state,
    log,
    logLimit,
    ids,
    members,
    present,
    load,
    loadMembers,
    readLog,
    edit,
    record,
    setPresent,
  }
})
