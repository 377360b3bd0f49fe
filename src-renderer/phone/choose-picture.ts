/** The browser's own chooser, which on a phone offers the camera too. Null when it is cancelled. */
export function choosePicture(): Promise<Uint8Array<ArrayBuffer> | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' })
  return new Promise((resolve) => {
    input.oncancel = () => resolve(null)
    input.onchange = async () => resolve(input.files?.[0] ? new Uint8Array(await input.files[0].arrayBuffer()) : null)
    input.click()
  })
}
