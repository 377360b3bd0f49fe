// Pasting and dropping, and pictures to do it with.
import type { Locator, Page } from '@playwright/test'

/** Whether the event went on to the field. */
export async function send(target: Locator, type: 'paste' | 'drop', content: string | Uint8Array) {
  return target.evaluate(
    (element, { type, content }) => {
      const data = new DataTransfer()
      if (typeof content === 'string') data.setData('text/plain', content)
      else data.items.add(new File([Uint8Array.from(content)], 'kép.png', { type: 'image/png' }))
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data }
      return element.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init))
    },
    { type, content: typeof content === 'string' ? content : [...content] },
  )
}

export async function picture(page: Page, type: string, width: number, height: number) {
  const bytes = await page.evaluate(
    async ({ type, width, height }) => {
      const canvas = new OffscreenCanvas(width, height)
      canvas.getContext('2d')!.fillRect(0, 0, width, height)
      return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())]
    },
    { type, width, height },
  )
  return Buffer.from(bytes)
}
