// What the window does with a pasted link or picture, wherever it lands.
import { dialog } from '../app/dialogs'
import { reportError } from '../app/notices'
import { importDropped, importText } from '../roster/import/actions'
import { dataUrlOf } from '../ui/pictures'
import { holdsShareLink } from '../app/late-editions'
import { takePicture } from './take-picture'

declare global {
  interface Window {
    /** For the main process, which reads every file and cannot decode a picture. */
    readQrCodes(dataUrl: string): Promise<string[]>
  }
}

window.readQrCodes = async (dataUrl) => (await import('./read-qr')).qrCodesIn(dataUrl)

async function pastePicture(picture: File): Promise<void> {
  const take = dialog.value ? undefined : takePicture.value
  if (!take) return importDropped([picture])
  const links = (await window.readQrCodes(await dataUrlOf(picture))).filter(holdsShareLink)
  return links.length > 0 ? importText(links.join(', ')) : take(picture)
}

export function offerPasted(event: ClipboardEvent): void {
  const { target, clipboardData } = event
  const text = clipboardData?.getData('text').trim() ?? ''
  const picture = [...(clipboardData?.files ?? [])].find(({ type }) => type.startsWith('image/'))
  if (holdsShareLink(text)) {
    if (target instanceof Element && target.closest('[data-takes-links]')) return
    // Words around the link may well be meant for the field.
    if (!/\s/.test(text)) event.preventDefault()
    importText(text).catch(reportError)
    return
  }
  // Office programs put a picture of the copied text beside it.
  const isTyped = text !== '' && target instanceof Element && target.matches('input, textarea')
  if (picture && !isTyped) pastePicture(picture).catch(reportError)
}
