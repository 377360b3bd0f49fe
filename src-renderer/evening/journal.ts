import { computed } from 'vue'
import type { Done, Edit } from '@shared/api/actions'
import { withEntry, type JournalEntry } from '@shared/game/evening/journal'
import { useActions } from '../app/actions'
import { defineCampaignStore } from '../app/campaign-store'
import { language, t } from '../locales/index'
import { useParty } from '../table/party'

/** Dated by the KM's own calendar; Swedish writes a date as ISO does. */
export const blankEntry = (): JournalEntry => ({
  id: crypto.randomUUID(),
  date: new Date().toLocaleDateString('sv'),
  title: '',
  text: '',
})

export const dayOf = ({ date }: JournalEntry): string =>
  new Date(date).toLocaleDateString(language.value === 'hu' ? 'hu-HU' : 'en-GB', { dateStyle: 'long', timeZone: 'UTC' })

export const headingOf = (entry: JournalEntry): string => entry.title.trim() || dayOf(entry)

export const useJournal = defineCampaignStore('journal', (campaignId) => {
  const party = useParty()
  const entries = computed(() => party.state.journal)
  const perform = (name: string, journal: JournalEntry[], edits: Edit[] = []): Promise<Done> =>
    useActions().perform({ campaignId, name, screen: 'journal' }, ...edits, party.editFor({ journal }))

  /** The entry and what it tells of are one action. */
  const write = (name: string, entry: JournalEntry, ...edits: Edit[]): Promise<Done> =>
    perform(name, withEntry(entries.value, entry), edits)

  const remove = (entry: JournalEntry): Promise<Done> =>
    perform(
      t('actions.remove', { name: headingOf(entry) }),
      entries.value.filter(({ id }) => id !== entry.id),
    )

  return { entries, write, remove }
})
