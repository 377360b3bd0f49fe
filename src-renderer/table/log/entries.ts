import { computed, ref, shallowRef } from 'vue'
import type { LogPage } from '@shared/game/table/log-entries'
import { ask } from '../../app/bridge'
import { defineCampaignStore } from '../../app/campaign-store'
import { useDocuments } from '../../app/documents'
import { language } from '../../locales/index'
import { useLog, type RollDocument } from '../dice/log'

const PAGE = 30

export type ShownEntry = LogPage['entries'][number] & { newest: RollDocument }

const alone = (id: string): LogPage['entries'][number] => ({ ids: [id], isFight: false })

/** What the log's page lists: the latest entries, or the rolls that a search finds. */
export const useLogEntries = defineCampaignStore('logEntries', (campaignId) => {
  const log = useLog()
  const { unwritten } = useDocuments()
  const query = ref('')
  const page = shallowRef<LogPage>()
  const isReading = ref(false)
  let limit = PAGE
  let readings = 0

  /** The newest first, those that are yet to be written among them. */
  const entries = computed(() => {
    const stored = page.value?.entries ?? []
    const waiting = [...unwritten]
      .filter(({ kind, id, isNew }) => kind === 'roll' && isNew && !stored.some(({ ids }) => ids.includes(id)))
      .map(({ id }) => alone(id))
    return [...(query.value ? [] : waiting.reverse()), ...stored].flatMap((entry): ShownEntry[] => {
      const newest = log.rollOf(entry.ids[0])
      return newest ? [{ ...entry, newest }] : []
    })
  })

  /** Goes back through the log until it has enough, or a later reading takes over. */
  async function search(isWanted: () => boolean): Promise<LogPage> {
    const found: string[] = []
    let before: string | undefined
    do {
      const step = await ask('table.searchLog', { campaignId, query: query.value, language: language.value, before })
      found.push(...step.ids)
      before = step.next
    } while (before && found.length <= limit && isWanted())
    return { entries: found.slice(0, limit).map(alone), hasMore: found.length > limit }
  }

  async function read(morePages = 0): Promise<void> {
    limit += morePages * PAGE
    const reading = (readings += 1)
    const isLatest = (): boolean => reading === readings
    isReading.value = true
    const next = await (query.value ? search(isLatest) : ask('table.log', { campaignId, limit }))
    // The rest of a fight is read when it is opened.
    if (isLatest()) await log.load(next.entries.flatMap(({ ids, isFight }) => (isFight ? ids.slice(0, 1) : ids)))
    if (!isLatest()) return
    page.value = next
    isReading.value = false
  }

  /** From the first page again. Without a text, it lists everything. */
  function find(text: string): Promise<void> {
    query.value = text.trim()
    limit = PAGE
    return read()
  }

  return { query, page, entries, isReading, read, find }
})
