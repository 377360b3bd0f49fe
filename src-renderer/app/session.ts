import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Campaign, Listing, Replies } from '@shared/api'
import type { Failure } from '@shared/core/refusal'
import type { Link } from '@shared/game/catalog/schema'
import type { Preferences } from '@shared/preferences'
import { language } from '../locales/index'
import { useRoster } from '../roster/roster'
import { ask, onSignal } from './bridge'
import { useDocuments } from './documents'

/** Loads what every screen of a campaign needs, and returns the book's links as they are stored. */
async function prepare(campaignId: string): Promise<Link[] | undefined> {
  if (!campaignId) return undefined
  const keys = (['rules', 'table', 'setup'] as const).map((kind) => ({ kind, id: campaignId }))
  const [links] = await Promise.all([ask('campaigns.bookLinks', { campaignId }), useDocuments().load(keys)])
  return links
}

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
  const bookLinks = shallowRef<Link[]>()
  let wantedId: string | undefined

  /** Links that are as they were stay the same object, so that no sheet is derived again. */
  function setLinks(links: Link[] | undefined): void {
    if (JSON.stringify(links) !== JSON.stringify(bookLinks.value)) bookLinks.value = links
  }

  /** A check reads its links from the database, so it asks again whenever it changes. */
  async function refreshLinks(): Promise<void> {
    const id = campaignId.value
    const links = await prepare(id)
    if (id === campaignId.value) setLinks(links)
  }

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
      await refreshLinks()
    } catch (error) {
      // House rules that could not be read must not be written over.
      campaignId.value = ''
      if (!failure.value) throw error
    }
  }

  /** Without an id, the open one is read again. */
  async function open(id = wantedId ?? campaignId.value): Promise<void> {
    wantedId = id
    const listing = await ask('campaigns.open', { campaignId: id || undefined })
    const links = await prepare(listing.campaignId)
    if (id !== wantedId) return
    setLinks(links)
    show(listing)
    if (campaignId.value && campaignId.value !== preferences.value.campaignId)
      await prefer({ campaignId: campaignId.value })
  }

  /** After a commit has changed these characters. */
  async function relist(ids: string[]): Promise<void> {
    const id = campaignId.value
    if (ids.length === 0 || !id) return
    const entries = await ask('characters.listed', { campaignId: id, ids })
    if (id === campaignId.value) useRoster().replace(ids, entries)
  }

  return {
    preferences,
    version,
    dataDir,
    failure,
    campaigns,
    campaignId,
    campaign,
    bookLinks,
    refreshLinks,
    prefer,
    start,
    finishStarting,
    open,
    relist,
  }
})
