// A real table on loopback, and devices that speak its protocol.
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { io } from 'socket.io-client'
import { onTestFinished, vi } from 'vitest'
import { patched } from '@shared/core/patches'
import { CURRENT_EDITION } from '@shared/editions'
import { clientOf, serviceOn } from '../../service/testing/service'
import { readDocument } from '../../storage/documents'
import { revisionOf } from '../../storage/revisions'
import { storeWithParty, temporaryFolder } from '../../storage/testing/folder'
import { LiveTable } from '../live-table'

export const LOOPBACK = '127.0.0.1'
export const soon = (check) => vi.waitFor(check, { interval: 5, timeout: 10_000 })

function builtPages() {
  const folder = temporaryFolder()
  mkdirSync(join(folder, 'assets'))
  for (const file of ['phone.html', 'screen.html', 'index.html', 'assets/phone-1.js'])
    writeFileSync(join(folder, file), file)
  writeFileSync(join(folder, 'assets/phone-1.js.gz'), gzipSync('assets/phone-1.js'))
  return folder
}

/** A campaign with the sample party, whose table is yet to be opened. */
export function campaignWithTable(edition = CURRENT_EDITION) {
  const { store, campaignId, party } = storeWithParty(edition)
  const service = serviceOn(store)
  const km = clientOf(service)
  const network = {
    addresses: () => [{ name: 'wifi', address: LOOPBACK }],
    has: (address) => network.addresses().some((own) => own.address === address),
    defaultAdapter: async () => 'wifi',
  }
  const setting = {
    dataDir: temporaryFolder(),
    pagesFolder: builtPages(),
    network,
    language: () => 'en',
    onStatus: vi.fn(),
  }
  const all = {
    store,
    service,
    campaignId,
    party,
    km,
    setting,
    table: new LiveTable(service, setting),
    stored: (id, kind = 'character') => readDocument(store.db, kind, id),
    /** An action of the KM's. */
    perform: (...edits) =>
      km.ask('actions.perform', {
        campaignId,
        name: 'KM',
        edits: edits.map((edit) => ({ ...edit, revision: revisionOf(store.db, edit) })),
      }),
    change: (id, set) => all.perform({ kind: 'character', id, set }),
    /** As a quit and a start that opens the table again. */
    async restart() {
      await all.table.finish()
      all.table = new LiveTable(service, setting)
      await all.table.open(campaignId)
    },
    seat: (id) => deviceAt(all.table.seatLink(id)),
  }
  onTestFinished(() => all.table.finish())
  return all
}

export async function openTable(edition = CURRENT_EDITION) {
  const all = campaignWithTable(edition)
  await all.table.open(all.campaignId, { address: LOOPBACK, port: 0 })
  return all
}

export const tokenOf = (link: string) => link.split('=')[1]
export const withToken = (link: string, token: string) => `${link.split('=')[0]}=${token}`

/** Resolves once it has its view, and rejects with the reason if it is not let in. `bytes` is all that it was sent. */
export async function deviceAt(link: string, auth: object = { token: tokenOf(link) }) {
  const socket = io(new URL(link).origin, { transports: ['websocket'], auth, forceNew: true, reconnection: false })
  onTestFinished(() => void socket.close())
  const device = {
    socket,
    view: undefined,
    bytes: '',
    updates: [],
    dismissed: undefined,
    answers: [],
    /** The reply as it is. */
    send: (message) => socket.emitWithAck('message', JSON.stringify(message)),
    /** The code of the refusal, if any. */
    refusal: async (message) => (await device.send(message)).failure?.code,
    /** A message that sets keys of its character, as the device sees that now. */
    editOf: (set) => ({
      type: 'edit',
      id: randomUUID(),
      name: 'edit',
      set,
      was: Object.fromEntries(Object.keys(set).map((key) => [key, device.view?.own?.character[key]])),
    }),
    edit: (set) => device.refusal(device.editOf(set)),
  }
  socket.io.engine.on('packet', ({ data }) => (device.bytes += data ?? ''))
  socket.on('view', (update) => (device.view = update.whole ?? patched(device.view, update.patches)))
  socket.on('view', (update) => device.updates.push(structuredClone(update)))
  socket.on('dismissed', (reason) => (device.dismissed = reason))
  socket.on('answered', (token) => device.answers.push(token))
  await new Promise((resolve, reject) => socket.once('view', resolve).once('connect_error', reject))
  return device
}
