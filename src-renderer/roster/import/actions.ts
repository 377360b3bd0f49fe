import type { ImportPreview } from '@shared/api'
import { MAX_FILE_BYTES, inMegabytes } from '@shared/core/limits'
import type { Failure } from '@shared/core/refusal'
import { ask } from '../../app/bridge'
import { showDialog } from '../../app/dialogs'
import { useSession } from '../../app/session'
import { t } from '../../locales/index'

const destination = (): { campaignId?: string } => ({ campaignId: useSession().campaignId || undefined })

async function show(preview: ImportPreview): Promise<void> {
  if (preview.refused.length + preview.batches.length > 0) await showDialog(import('./ImportDialog.vue'), { preview })
}

export const importFiles = async (): Promise<void> => show(await ask('files.choose', destination()))
export const importWaitingFiles = async (): Promise<void> => show(await ask('files.waiting', destination()))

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
  const preview = await ask('files.dropped', { ...destination(), files })
  await show({ ...preview, refused: [...refused, ...preview.refused] })
}

export const importText = (text: string): Promise<void> => importDropped([new File([text], t('roster.shareLink'))])
export const pasteLink = (): Promise<void> => showDialog(import('./PasteLinkDialog.vue'), {})
