// The window's real stores on the real service, with no Electron and no page. Import this before any store.
import { setImmediate as nextTask } from 'node:timers/promises'
import { createPinia, disposePinia, setActivePinia, type Pinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { pack, unpack } from '@shared/packing'
import type { Connection, Service } from '../../src-main/service/service'
import { KM } from '../../src-main/storage/action-log'

vi.mock('../app/launch', () => ({ launched: Promise.resolve() }))

let connection: Connection
let hear: (signal: unknown) => void
let pinia: Pinia | undefined

const bridge = {
  listen: (listener) => (hear = listener),
  async invoke(channel, request) {
    await Promise.resolve()
    if (channel === 'app.savePreferences') return { value: undefined }
    const outcome = await connection.request(channel, unpack(request))
    return 'value' in outcome ? { value: pack(channel, outcome.value) } : outcome
  },
}

function stubPage() {
  vi.stubGlobal('document', { body: { dataset: {} }, documentElement: {} })
  vi.stubGlobal('window', { szilank: bridge })
}

stubPage()
const { useSession } = await import('../app/session')

function closeWindow() {
  if (pinia) disposePinia(pinia)
  pinia = undefined
  connection?.close()
}

/** A second call is a restart of the window. */
export async function openWindow(service: Service, campaignId: string) {
  closeWindow()
  stubPage()
  onTestFinished(async () => {
    // A form writes as it changes, so the test's last change may be on its way.
    await nextTask()
    closeWindow()
    vi.unstubAllGlobals()
  })
  connection = service.connect({ id: KM, maySee: () => true, send: (signal) => setImmediate(() => hear(signal)) })
  setActivePinia((pinia = createPinia()))
  await useSession().open(campaignId)
}
