// Pictures of share links. Only Chromium decodes pictures, so the command line cannot read them.
import { z } from 'zod'
import { Refusal } from '@shared/core/refusal'
import { webBuilder } from '@shared/editions'
import type { Contents } from './read'
import { readLinks } from './share-links'

interface Page {
  executeJavaScript(code: string): Promise<unknown>
}

let page: Page | undefined

export function readPicturesIn(contents: Page): void {
  page = contents
}

export async function readQrPicture(bytes: Uint8Array, isSvg: boolean): Promise<Contents> {
  if (!page) throw new Refusal('other-kind', { kind: 'picture' })
  // Chromium tells the other kinds apart by their bytes.
  const source = `data:image/${isSvg ? 'svg+xml' : 'png'};base64,${Buffer.from(bytes).toString('base64')}`
  const texts = z.array(z.string()).parse(await page.executeJavaScript(`readQrCodes(${JSON.stringify(source)})`))
  const { payloadsIn } = await webBuilder()
  const links = texts.filter((text) => payloadsIn(text).length > 0)
  if (links.length === 0) throw new Refusal('no-qr-code')
  return readLinks(Buffer.from(links.join(', ')))
}
