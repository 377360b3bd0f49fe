// The pictures that a device is shown. An id stands for one picture for good, so each is fetched once.
import { shallowReactive, watch } from 'vue'
import { presence, request } from './connection'

const MOST_KEPT = 200

/** Nothing while one is on its way. */
const pictures = shallowReactive(new Map<string, string>())
const asked = new Set<string>()
const failed = new Set<string>()
let fetchPicture = (picture: string): Promise<string> => request({ type: 'picture', picture })

/** For the second window, which has no socket. */
export const fetchPicturesWith = (fetch: typeof fetchPicture): void => void (fetchPicture = fetch)

async function load(id: string): Promise<void> {
  asked.add(id)
  try {
    pictures.set(id, await fetchPicture(id))
  } catch {
    // The device is away, or the KM has just hidden it.
    asked.delete(id)
    failed.add(id)
  }
  const [oldest] = pictures.keys()
  if (oldest && pictures.size > MOST_KEPT && pictures.delete(oldest)) asked.delete(oldest)
}

watch(presence, (now) => {
  if (now !== 'present') return
  for (const id of failed) if (failed.delete(id)) pictureUrl(id)
})

/** A data URL, once it has come. */
export function pictureUrl(id?: string): string | undefined {
  if (id === undefined) return undefined
  if (!asked.has(id)) void load(id)
  return pictures.get(id)
}
