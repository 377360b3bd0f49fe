import { nextTick, shallowRef } from 'vue'
import type { ImportDecisions } from '@shared/api/importing'
import { MAX_FILE_BYTES, inMegabytes } from '@shared/core/limits'
import type { Failure } from '@shared/core/refusal'
import { useActions } from '../../app/actions'
import { ask } from '../../app/bridge'
import { showDialog } from '../../app/dialogs'
import { useSession } from '../../app/session'
import { t } from '../../locales/index'

/** Counts the times that files have come. Those that come while the dialog is open join it. */
export const arrivals = shallowRef(0)
/** Dropped files that the window itself could not read. */
export const unread = shallowRef<Failure[]>([])
let isShown = false

/** Returns what notes that it is gone. */
export function noteShown(): () => void {
  isShown = true
  return () => {
    isShown = false
    unread.value = []
  }
}

export const undecided = (): ImportDecisions => ({
  campaignId: useSession().campaignId || undefined,
  batches: {},
  characters: {},
})

let showing: Promise<unknown> = Promise.resolve()

async function showOnce(): Promise<void> {
  arrivals.value += 1
  if (isShown) return
  await useActions().flush()
  await showDialog(import('./ImportDialog.vue'), { first: await ask('import.preview', undecided()) })
  await nextTick()
}

/** One after another, so that no preview misses a file. */
const show = async (isWaiting: boolean): Promise<unknown> => isWaiting && (showing = showing.then(showOnce, showOnce))

export const importFiles = async (): Promise<unknown> => show(await ask('files.choose'))
export const importWaitingFiles = async (): Promise<unknown> => show(await ask('files.waiting'))

export async function importDropped(dropped: File[]): Promise<void> {
  const refused: Failure[] = []
  const files: { name: string; bytes: Uint8Array<ArrayBuffer> }[] = []
  for (const file of dropped) {
    const { name } = file
    const bytes =
      file.size > MAX_FILE_BYTES ? undefined : await file.arrayBuffer().catch((error: unknown) => String(error))
    if (bytes === undefined)
      refused.push({ code: 'too-large', params: { file: name, limit: inMegabytes(MAX_FILE_BYTES) } })
    else if (typeof bytes === 'string') refused.push({ code: 'unreadable-file', params: { file: name, detail: bytes } })
    else files.push({ name, bytes: new Uint8Array(bytes) })
  }
  unread.value = [...unread.value, ...refused]
  await show((await ask('files.dropped', { files })) || refused.length > 0)
}

export const importText = (text: string): Promise<void> => importDropped([new File([text], t('roster.shareLink'))])
export const pasteLink = (): Promise<void> => showDialog(import('./PasteLinkDialog.vue'), {})
