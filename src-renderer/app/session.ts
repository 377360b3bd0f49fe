import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Campaign, Listing, Replies } from '@shared/api'
import type { Failure } from '@shared/core/refusal'
import type { Preferences } from '@shared/preferences'
import { language } from '../locales/index'
import { useRoster } from '../roster/roster'
import { ask, onSignal } from './bridge'

type StoredRules = Replies['campaigns.rules']

const askForRules = async (campaignId: string): Promise<StoredRules | undefined> =>
  campaignId ? ask('campaigns.rules', { campaignId }) : undefined

/** The preferences and the open campaign. */
export const useSession = defineStore('session', () => {
  const preferences = shallowRef<Preferences>({})
  const version = shallowRef('')
  const dataDir = shallowRef('')
  /** Why there is no database to work with. */
  const failure = shallowRef<Failure>()
  onSignal('database-lost', (signal) => (failure.value = signal.failure))
  const campaigns = shallowRef<Campaign[]>([])
  const campaignId = shallowRef('')
  const campaign = computed(() => campaigns.value.find(({ id }) => id === campaignId.value))
  const storedRules = shallowRef<StoredRules>()

  async function prefer(changes: Preferences): Promise<void> {
    preferences.value = { ...preferences.value, ...changes }
    language.value = preferences.value.language ?? language.value
    await ask('app.savePreferences', preferences.value)
  }

  function show(listing: Listing): void {
    campaigns.value = listing.campaigns
    campaignId.value = listing.campaignId
    useRoster().show(listing.roster)
  }

  /** All that the first screen needs, which the rules are not part of. */
  function start(started: Replies['app.start']): void {
    preferences.value = started.preferences
    version.value = started.version
    language.value = started.preferences.language ?? started.systemLanguage
    dataDir.value = started.dataDir
    failure.value = started.failure
    if (started.listing) show(started.listing)
  }

  async function finishStarting(): Promise<void> {
    try {
      storedRules.value = await askForRules(campaignId.value)
    } catch (error) {
      // House rules that could not be read must not be written over.
      campaignId.value = ''
      if (!failure.value) throw error
    }
  }

  async function open(id = campaignId.value): Promise<void> {
    const listing = await ask('campaigns.open', { campaignId: id || undefined })
    storedRules.value = await askForRules(listing.campaignId)
    show(listing)
    if (campaignId.value && campaignId.value !== preferences.value.campaignId)
      await prefer({ campaignId: campaignId.value })
  }

  return {
    preferences,
    version,
    dataDir,
    failure,
    campaigns,
    campaignId,
    campaign,
    storedRules,
    prefer,
    start,
    finishStarting,
    open,
  }
})
