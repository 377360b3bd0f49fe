import { computed, shallowRef } from 'vue'
import type { ActionResult, Edit } from '@shared/api/actions'
import { creationOf, editOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import { newestFirst, type DiaryEntry } from '@shared/game/evening/diary'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'
import { newId } from '../app/ids'
import { t } from '../locales/index'
import { headingOf } from './heading'

/** Dated by the KM's own calendar; Swedish writes a date as ISO does. */
export const blankEntry = (): DiaryEntry => ({
  id: newId(),
  date: new Date().toLocaleDateString('sv'),
  title: '',
  text: '',
})

const PAGE = 20

export const useDiary = defineCampaignStore('diary', (campaignId) => {
  const documents = useDocuments()
  const held = documents.held.diaryEntry
  /** In the order in which they were written, as far as one day's entries go. */
  const ids = shallowRef<string[]>([])
  const limit = shallowRef(PAGE)
  const hasMore = shallowRef(false)
  const isRead = shallowRef(false)

  /** The latest ones, the newest first. */
  const entries = computed(() => {
    const known = new Set([...ids.value, ...held.keys()])
    const all = [...known].flatMap((id) => held.get(id) ?? [])
    return newestFirst(all.filter((entry) => entry.campaignId === campaignId && !entry.deleted))
  })

  async function read(morePages = 0): Promise<void> {
    limit.value += morePages * PAGE
    const latest = await ask('table.diary', { campaignId, limit: limit.value + 1 })
    const shown = latest.slice(0, limit.value).reverse()
    await documents.load(shown.map((id) => ({ kind: 'diaryEntry', id })))
    ids.value = shown
    hasMore.value = latest.length > shown.length
    isRead.value = true
  }

  const perform = (name: string, ...edits: Edit[]): Promise<ActionResult> =>
    useActions().perform({ campaignId, name, screen: 'journal' }, ...edits)

  /** The entry and what it tells of are one action. */
  function write(name: string, entry: DiaryEntry, ...edits: Edit[]): Promise<ActionResult> {
    const id = idInCampaign(campaignId, entry.id)
    const [before, after] = [held.get(id), { ...entry, campaignId, deleted: false }]
    return perform(
      name,
      ...edits,
      before ? editOf('diaryEntry', id, before, after) : creationOf('diaryEntry', id, after),
    )
  }

  const change = (name: string, { id }: DiaryEntry, set: Edit['set']): Promise<ActionResult> =>
    perform(name, { kind: 'diaryEntry', id: idInCampaign(campaignId, id), set })

  const remove = (entry: DiaryEntry): Promise<ActionResult> =>
    change(t('actions.remove', { name: headingOf(entry) }), entry, { deleted: true })

  const setShown = (entry: DiaryEntry, isShown: boolean): Promise<ActionResult> =>
    change(t(isShown ? 'evening.showing' : 'evening.hiding', { name: headingOf(entry) }), entry, {
      shown: isShown || null,
    })

  return { entries, hasMore, isRead, read, write, remove, setShown }
})
