import { produce } from 'immer'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { CURRENT_EDITION, editionOf } from '@shared/editions'
import type { Hint } from '@shared/game/edition'
import type { HouseRules } from '@shared/game/house-rules'
import { createRulebook, noHouseRules } from '@shared/game/rulebook'
import { say } from '../locales/index'
import { ask } from './bridge'
import { useSaving } from './saving'
import { useSession } from './session'

/** The rules that the open campaign plays by. */
export const useRules = defineStore('rules', () => {
  const session = useSession()
  const edition = computed(() => (session.storedRules ? editionOf(session.storedRules) : CURRENT_EDITION))
  const houseRules = computed(() => session.storedRules?.houseRules ?? noHouseRules(edition.value))
  const bookLinks = computed(() => session.storedRules?.bookLinks ?? edition.value.catalog.links)
  const rulebook = computed(() => createRulebook(edition.value, houseRules.value, bookLinks.value))

  /** A check reads its links from the database, so it asks again whenever it changes. */
  async function refreshLinks(): Promise<void> {
    if (!session.campaignId) return
    const { campaignId } = session
    const stored = await ask('campaigns.rules', { campaignId })
    if (campaignId === session.campaignId && JSON.stringify(stored.bookLinks) !== JSON.stringify(bookLinks.value))
      session.storedRules = { ...stored, houseRules: houseRules.value }
  }

  function setHouseRules(next: HouseRules): void {
    const request = { campaignId: session.campaignId, houseRules: next }
    session.storedRules = { edition: edition.value.id, houseRules: next, bookLinks: bookLinks.value }
    void useSaving().save(`rules/${request.campaignId}`, () => ask('campaigns.saveHouseRules', request))
  }

  function editHouseRules(change: (draft: HouseRules) => unknown): void {
    setHouseRules(produce(houseRules.value, (draft) => void change(draft)))
  }

  const hint = (key: Hint): string => say(edition.value.hints[key])

  return { edition, hint, houseRules, bookLinks, rulebook, refreshLinks, setHouseRules, editHouseRules }
})
