// What the KM's app has shown this device.
import { shallowRef } from 'vue'
import { patched } from '@shared/core/patches'
import type { ViewUpdate } from '@shared/live-table/messages'
import type { DeviceView } from '@shared/live-table/view-types'

/** What has not changed stays the same object, so only the rest is drawn again. */
export const view = shallowRef<DeviceView>({})

const listeners = new Set<(before: DeviceView, update: ViewUpdate) => void>()
export const onViewUpdate = (listener: (before: DeviceView, update: ViewUpdate) => void): unknown =>
  listeners.add(listener)

export function takeUpdate(update: ViewUpdate): void {
  const before = view.value
  view.value = 'whole' in update ? update.whole : (patched(before, update.patches) as DeviceView)
  for (const listener of listeners) listener(before, update)
}
