import { onUnmounted } from 'vue'
import { dialog } from './dialogs'

type Direction = 'undo' | 'redo'
let handler: ((direction: Direction) => unknown) | undefined

/** Makes the calling view the one that Undo and Redo act on. */
export function onHistoryStep(own: NonNullable<typeof handler>): void {
  handler = own
  onUnmounted(() => {
    if (handler === own) handler = undefined
  })
}

export function stepHistory(direction: Direction): unknown {
  // Text that is not stored, in a dialog or a search box, has only the browser's own history.
  const field = document.activeElement
  const isScratch =
    field instanceof HTMLInputElement &&
    /text|search/.test(field.type) &&
    field.value !== '' &&
    !('typing' in field.dataset)
  return dialog.value || isScratch || !handler ? document.execCommand(direction) : handler(direction)
}
