// Makes the window a client of the service, and answers what is about the window itself.
import { app, nativeTheme } from 'electron'
import { requests, type Reply, type Replies } from '@shared/api/index'
import { failureOf } from '@shared/core/refusal'
import { parseStrictly } from '@shared/game/file/parse'
import { pack, unpack } from '@shared/packing'
import type { Preferences } from '@shared/preferences'
import { finishClosing, guardClosing } from '../closing'
import { readPicturesIn } from '../files/qr-pictures'
import { log } from '../log'
import { installMenu } from '../menu'
import type { Client } from '../service/context'
import { Service, type Connection } from '../service/service'
import { asStorageRefusal } from '../storage/errors'
import { KM } from '../storage/action-log'
import { listingOf } from '../storage/listing'
import { Store } from '../storage/store'
import { signal } from '../window'
import type { Desktop } from './desktop'
import { firstScreenReply } from './first-screen'
import { LiveTableControls, isLiveChannel } from './live-table'
import { electronPlatform } from './platform'

export class WindowAdapter {
  readonly service: Service
  readonly live: LiveTableControls
  private readonly client: Client
  private connection: Connection

  constructor(private readonly desktop: Desktop) {
    const { window, dataDir } = desktop
    const store = new Store(dataDir)
    readPicturesIn(window.webContents)
    store.open()
    this.service = new Service(store, electronPlatform(desktop))
    this.client = { id: KM, maySee: () => true, send: (message) => signal(window, message) }
    this.connection = this.service.connect(this.client)
    // A database whose roster is on screen may yet fail to open for writing.
    if (store.failure) signal(window, { type: 'database-lost', failure: store.failure })
    this.live = new LiveTableControls(desktop, this.service)
    this.service.backups.start()
    // After the answer that the window is waiting for.
    setImmediate(() =>
      log('info', `Started ${app.getVersion()} on Electron ${process.versions.electron}`, store.failure ?? ''),
    )
  }

  async serve(channel: unknown, packed: unknown): Promise<Reply<unknown>> {
    try {
      const outcome = await this.answer(channel, unpack(packed))
      return 'value' in outcome ? { value: pack(channel, outcome.value) } : outcome
    } catch (error) {
      void log('error', channel, error)
      return { failure: failureOf(error) }
    }
  }

  /** Closes the table's server, then the database. */
  async finish(): Promise<void> {
    await this.live.table.finish()
    await this.service.finish()
  }

  private answer(channel: unknown, payload: unknown): Reply<unknown> | Promise<Reply<unknown>> {
    if (isLiveChannel(channel)) return this.live.answer(channel, payload).then((value) => ({ value }))
    switch (channel) {
      case 'app.start':
        this.reconnect()
        return { value: this.firstScreen() }
      case 'app.reconnect':
        return { value: this.reconnect() }
      case 'app.guardClosing':
        return { value: guardClosing(this.desktop) }
      case 'app.close':
        return { value: finishClosing(this.desktop, parseStrictly(requests[channel], payload)) }
      case 'app.savePreferences':
        return { value: this.savePreferences(parseStrictly(requests[channel], payload)) }
      case 'actions.perform':
        guardClosing(this.desktop)
    }
    return this.connection.request(channel, payload)
  }

  private reconnect(): void {
    this.connection = this.service.connect(this.client)
  }

  private firstScreen(): Replies['app.start'] {
    const { store } = this.service
    try {
      store.noticeLoss()
      return firstScreenReply(this.desktop, { listing: listingOf(store.db, this.desktop.settings.values.campaignId) })
    } catch (error) {
      // A roster that cannot be read leads to the backups, never to an empty list.
      store.abandon(failureOf(asStorageRefusal(error)))
      return firstScreenReply(this.desktop, { failure: store.failure })
    }
  }

  private savePreferences(preferences: Preferences): void {
    const { settings } = this.desktop
    const { language } = settings
    nativeTheme.themeSource = preferences.theme ?? 'system'
    settings.update(preferences)
    if (settings.language === language) return
    installMenu(this.desktop)
    this.live.table.noteLanguageChanged()
  }
}
