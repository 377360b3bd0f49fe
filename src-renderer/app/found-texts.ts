// What Ctrl+K finds in the scenes' and the diary's text, which only the database holds whole.
import { shallowRef, watch, type Ref } from 'vue'
import { idInCampaign } from '@shared/api/keys'
import type { FoundText } from '@shared/api/scenes'
import { MAX_NAME_LENGTH } from '@shared/core/scale'
import { writeEntry } from '../evening/actions'
import { t } from '../locales/index'
import { showScenes } from '../scenes/actions'
import { ask } from './bridge'
import { useDocuments } from './documents'
import type { PaletteEntry } from './palette'
import { router } from './router'
import { useSession } from './session'

const MOST_FOUND = 8
/** Fewer letters start a word of almost every text. */
const LEAST_LETTERS = 3
/** The texts arrive later, so they come after the best names, but still in sight. */
const PLACE_IN_LIST = 5

async function openDiaryEntry(id: string): Promise<void> {
  const documents = useDocuments()
  const key = idInCampaign(useSession().campaignId, id)
  await Promise.all([documents.load([{ kind: 'diaryEntry', id: key }]), router.push('/journal')])
  const entry = documents.held.diaryEntry.get(key)
  if (entry) await writeEntry(entry)
}

const entryOf = ({ kind, id, title, excerpt }: FoundText): PaletteEntry => ({
  id,
  label: title || excerpt,
  tag: t(kind === 'scene' ? 'scenes.scene' : 'evening.journal'),
  excerpt,
  hint: t('scenes.enterOpens'),
  value: () => (kind === 'scene' ? showScenes(id) : openDiaryEntry(id)),
})

export const withFoundTexts = (named: PaletteEntry[], texts: PaletteEntry[]): PaletteEntry[] =>
  named.toSpliced(PLACE_IN_LIST, 0, ...texts.filter(({ id }) => !named.some((entry) => entry.id === id)))

export function useFoundTexts(query: Ref<string>): Ref<PaletteEntry[]> {
  const { campaignId } = useSession()
  const found = shallowRef<PaletteEntry[]>([])
  watch(query, async (typed) => {
    // Enter must not open what was found for an earlier query.
    found.value = []
    if (!campaignId || typed.trim().length < LEAST_LETTERS) return
    const texts = await ask('texts.search', { campaignId, query: typed.slice(0, MAX_NAME_LENGTH), limit: MOST_FOUND })
    if (typed === query.value) found.value = texts.map(entryOf)
  })
  return found
}
