import { computed, shallowRef, watch } from 'vue'
import type { ListedEncounter, Replies } from '@shared/api'
import { idInCampaign } from '@shared/api/keys'
import { isRunning } from '@shared/game/fight/state/running'
import { ask } from '../app/bridge'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'

/** How many finished fights are listed at first. */
const PAGE = 20

/** The campaign's encounters by name. Only the one that is shown is read whole. */
export const useEncounters = defineCampaignStore('encounters', (campaignId) => {
  const { held, unseenChanges } = useDocuments()
  const limit = shallowRef(PAGE)
  const stored = shallowRef<Replies['table.encounters']>()

  watch(
    [limit, () => unseenChanges.encounter],
    async () => (stored.value = await ask('table.encounters', { campaignId, limit: limit.value })),
    { immediate: true },
  )

  /** The oldest first. What the window holds is newer than the list. */
  const listed = computed((): ListedEncounter[] => {
    const all = new Map<string, ListedEncounter & { deleted?: boolean }>(
      stored.value?.listed.map((entry) => [idInCampaign(campaignId, entry.id), entry]),
    )
    for (const [key, encounter] of held.encounter) if (encounter.campaignId === campaignId) all.set(key, encounter)
    return [...all.values()].filter(({ deleted }) => !deleted)
  })

  const isRead = computed(() => stored.value !== undefined)
  /** How many finished fights are not listed. */
  const older = computed(() => (stored.value ? stored.value.total - stored.value.listed.length : 0))
  const running = computed(() => listed.value.filter(isRunning))
  const listOlder = (): unknown => (limit.value *= 5)

  return { listed, running, older, isRead, listOlder }
})
