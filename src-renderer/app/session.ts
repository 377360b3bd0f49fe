import { produce } from 'immer'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Campaign, Preferences } from '@shared/api'
import { BOOK } from '@shared/k100/catalog/book'
import type { HouseRules } from '@shared/k100/house-rules'
import { createRulebook, noHouseRules } from '@shared/k100/rulebook'
import type { Failure } from '@shared/refusal'
import { language } from '../locales'
import { useRoster } from '../roster/roster'
import { ask, onSignal } from './bridge'
import { useSaving } from './saving'

/** The preferences, the open campaign and its rules. */
export const useSession = defineStore('session', () => {
  const preferences = shallowRef<Preferences>({})
  const version = shallowRef('')
  const dataDir = shallowRef('')
  /** Why there is no database to work with. */
  const failure = shallowRef<Failure>()
  onSignal('database-lost', (signal) => (failure.value = signal.failure))
  const campaigns = shallowRef<Campaign[]>([])
  const campaignId = shallowRef('')
  const houseRules = shallowRef(noHouseRules())
  const bookLinks = shallowRef(BOOK.links)
  const campaign = computed(() => campaigns.value.find(({ id }) => id === campaignId.value))
  const rules = computed(() => createRulebook(houseRules.value, bookLinks.value))

  async function prefer(changes: Preferences): Promise<void> {
    preferences.value = { ...preferences.value, ...changes }
    language.value = preferences.value.language ?? language.value
    await ask('app.savePreferences', preferences.value)
  }

  async function load(wanted: string | undefined): Promise<void> {
    campaigns.value = await ask('campaigns.list')
    const living = campaigns.value.filter(({ deleted }) => !deleted)
    const id = (living.find((candidate) => candidate.id === wanted) ?? living[0])?.id ?? ''
    const [stored] = await Promise.all([
      id ? ask('campaigns.rules', { campaignId: id }) : undefined,
      useRoster().load(id),
    ])
    houseRules.value = stored?.houseRules ?? noHouseRules()
    bookLinks.value = stored?.bookLinks ?? BOOK.links
    campaignId.value = id
  }

  async function start(): Promise<void> {
    const started = await ask('app.start')
    preferences.value = started.preferences
    version.value = started.version
    language.value = started.preferences.language ?? started.systemLanguage
    dataDir.value = started.dataDir
    failure.value = started.failure
    if (!started.failure) await load(started.preferences.campaignId)
  }

  /** Falls back to the first campaign when the one named is gone. */
  async function open(id = campaignId.value): Promise<void> {
    await load(id)
    if (campaignId.value && campaignId.value !== preferences.value.campaignId)
      await prefer({ campaignId: campaignId.value })
  }

  /** A check reads its links from the database, so it asks again whenever it changes. */
  async function refreshLinks(): Promise<void> {
    if (!campaignId.value) return
    const stored = await ask('campaigns.rules', { campaignId: campaignId.value })
    if (JSON.stringify(stored.bookLinks) !== JSON.stringify(bookLinks.value)) bookLinks.value = stored.bookLinks
  }

  function setHouseRules(next: HouseRules): void {
    const request = { campaignId: campaignId.value, houseRules: next }
    houseRules.value = next
    void useSaving().save(`rules/${request.campaignId}`, () => ask('campaigns.saveHouseRules', request))
  }

  function editHouseRules(change: (draft: HouseRules) => unknown): void {
    setHouseRules(produce(houseRules.value, (draft) => void change(draft)))
  }

  return {
    preferences,
    version,
    dataDir,
    failure,
    campaigns,
    campaignId,
    campaign,
    houseRules,
    bookLinks,
    rules,
    prefer,
    start,
    open,
    refreshLinks,
    setHouseRules,
    editHouseRules,
  }
})
