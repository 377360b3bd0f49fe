import { produce } from 'immer'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook, noHouseRules } from '@shared/game/rulebook'
import { BOOK } from '@shared/k100/catalog/book'
import { ask } from './bridge'
import { useSaving } from './saving'
import { useSession } from './session'

/** The rules that the open campaign plays by. */
export const useRules = defineStore('rules', () => {
  const session = useSession()
  const houseRules = computed(() => session.storedRules?.houseRules ?? noHouseRules())
  const bookLinks = computed(() => session.storedRules?.bookLinks ?? BOOK.links)
  const rulebook = computed(() => createRulebook(houseRules.value, bookLinks.value))

  /** A check reads its links from the database, so it asks again whenever it changes. */
  async function refreshLinks(): Promise<void> {
    if (!session.campaignId) return
    const stored = await ask('campaigns.rules', { campaignId: session.campaignId })
    if (JSON.stringify(stored.bookLinks) !== JSON.stringify(bookLinks.value))
      session.storedRules = { houseRules: houseRules.value, bookLinks: stored.bookLinks }
  }

  function setHouseRules(next: HouseRules): void {
    const request = { campaignId: session.campaignId, houseRules: next }
    session.storedRules = { houseRules: next, bookLinks: bookLinks.value }
    void useSaving().save(`rules/${request.campaignId}`, () => ask('campaigns.saveHouseRules', request))
  }

  function editHouseRules(change: (draft: HouseRules) => unknown): void {
    setHouseRules(produce(houseRules.value, (draft) => void change(draft)))
  }

  return { houseRules, bookLinks, rulebook, refreshLinks, setHouseRules, editHouseRules }
})
