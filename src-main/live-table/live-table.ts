// The players' side of the app, as the KM controls it. Until a table or the screen is opened, it only looks after the seats.
import type { Signal } from '@shared/api'
import type { DocumentKey } from '@shared/api/actions'
import type { LiveStatus, OpenTable } from '@shared/api/live-table'
import { isDeepEqual } from '@shared/core/patches'
import { Refusal, failureOf } from '@shared/core/refusal'
import type { Language } from '@shared/core/text'
import { tableLink } from '@shared/live-table/messages'
import { log } from '../log'
import type { Connection, Service } from '../service/service'
import { KM } from '../storage/action-log'
import { listCampaigns } from '../storage/listing'
import { jkNames, partyIds } from '../storage/party'
import { usualAddress, type Network } from './addresses'
import type { ViewBroadcaster } from './view-broadcaster'
import type { Listener, ListenAddress } from './listener'
import type { Room } from './room'
import { createForPlayer, stillValidSeats } from './seat-rules'
import { SeatFile, newToken } from './seats'

const USUAL_PORT = 7420

interface LiveTableOptions {
  dataDir: string
  pagesFolder: string
  network: Network
  /** The KM's. */
  language(): Language
  /** Tells the KM's window. */
  onStatus(status: LiveStatus): void
}

export class LiveTable {
  private readonly seats: SeatFile
  private watching?: { campaignId: string; broadcaster: ViewBroadcaster }
  private hosting?: { room: Room; listener: Listener; hasMoved: boolean }
  private screen?: { close(): void }
  /** Opening and closing take turns. */
  private switching: Promise<unknown> = Promise.resolve()
  private told?: LiveStatus

  constructor(
    private readonly service: Service,
    private readonly setting: LiveTableOptions,
  ) {
    this.seats = new SeatFile(setting.dataDir)
    this.listenToService()
    this.noteChanged()
  }

  get status(): LiveStatus {
    const { hosting, watching, seats } = this
    const { store } = this.service
    const campaigns = store.failure ? [] : listCampaigns(store.db).filter(({ deleted }) => !deleted)
    const named = (id?: string): LiveStatus['campaign'] => campaigns.find((each) => each.id === id)
    const campaign = named(watching?.campaignId)
    const interrupted = hosting ? undefined : named(seats.stored.table?.campaignId)
    const names = campaign && jkNames(store.db, campaign.id)
    const devices = [...(hosting?.room.devices ?? [])]
    return {
      campaign,
      open: this.openTable(),
      interrupted: interrupted && { ...interrupted, hadScreen: seats.stored.hadScreen === true },
      isScreenShown: this.screen !== undefined,
      requests: [...(hosting?.room.requests.values() ?? [])].map((request) => ({
        ...request,
        name: names?.get(request.characterId ?? '') ?? request.name,
      })),
      seats: seats.of(campaign?.id ?? '').map(({ id, token, characterId, isNew }) => ({
        id,
        characterId,
        name: names?.get(characterId) ?? '',
        isNew,
        devices: devices.filter((device) => device.token === token).length,
      })),
    }
  }

  /** A port that was asked for is that port or a refusal; the remembered one gives way to a free one. */
  open(campaignId: string, wanted: Partial<ListenAddress> = {}): Promise<void> {
    return this.enqueue(async () => {
      const { network, pagesFolder } = this.setting
      const { place: last, table } = this.seats.stored
      const kept = last && network.has(last.address) ? last.address : undefined
      const address = wanted.address ?? kept ?? (await usualAddress(network))
      if (!address) throw new Refusal('no-network')
      const [{ Room }, { Listener }] = await Promise.all([import('./room'), import('./listener')])
      const broadcaster = await this.broadcasterOf(campaignId)
      await this.stopHosting()
      const onChange = (): void => this.tell()
      const room = new Room(this.service, broadcaster, this.seats, onChange)
      const place = { address, port: wanted.port ?? last?.port ?? USUAL_PORT }
      const listener = new Listener(place, room, { network, pagesFolder, onChange })
      await listener.start().catch((error: unknown) => {
        if (wanted.port !== undefined || failureOf(error).code !== 'port-taken') throw error
        listener.place = { address, port: 0 }
        return listener.start()
      })
      this.hosting = { room, listener, hasMoved: last !== undefined && !isDeepEqual(last, listener.place) }
      const fresh = { campaignId, joinToken: newToken(), screenToken: newToken() }
      this.seats.update({
        place: listener.place,
        table: table?.campaignId === campaignId ? table : fresh,
        hadScreen: this.screen !== undefined,
      })
    })
  }

  /** The QR code and the screen's link end; the seats wait for the next evening. */
  close(): Promise<void> {
    return this.enqueue(async () => {
      try {
        this.seats.update({ table: undefined })
      } finally {
        this.hosting?.room.dismissStrangers('table-closed')
        await this.stopHosting()
      }
    })
  }

  /** For a quit, after which the table is offered again. */
  finish(): Promise<void> {
    // Nobody is told, as the database may be one that cannot be read.
    return this.switching.then(() => this.stopHosting())
  }

  async checkNetwork(): Promise<void> {
    await this.hosting?.listener.check()
  }

  async answerRequest(requestId: string, allow: boolean, level?: number): Promise<void> {
    const { hosting, watching } = this
    const [device, request] = [...(hosting?.room.requests ?? [])].find(([, { id }]) => id === requestId) ?? []
    if (!hosting || !watching || !device || !request) throw new Refusal('request-gone')
    const { campaignId } = watching
    hosting.room.requests.delete(device)
    let token: string | undefined
    try {
      if (allow && request.characterId) token = this.seats.add(campaignId, this.inParty(request.characterId)).token
      else if (allow) {
        const km = this.service.connect({ id: KM, maySee: () => true, send: () => undefined })
        const id = await createForPlayer(this.service.store.db, km, campaignId, request, level).finally(km.close)
        token = this.seats.add(campaignId, id, true).token
      }
    } finally {
      device.answer(token)
      this.tell()
    }
  }

  /** Of the character's first seat, which is made if it has none. */
  seatLink(characterId: string): string {
    const { hosting, watching, seats } = this
    if (!hosting || !watching) throw new Refusal('table-not-open')
    const seat =
      seats.of(watching.campaignId).find((each) => each.characterId === characterId) ??
      seats.add(watching.campaignId, this.inParty(characterId))
    this.tell()
    return tableLink(originOf(hosting.listener.place), 'seat', seat.token)
  }

  takeSeatBack(seatId: string): void {
    try {
      this.seats.update({ seats: this.seats.stored.seats.filter(({ id }) => id !== seatId) })
    } finally {
      this.hosting?.room.dismissStrangers('unknown-link')
      this.tell()
    }
  }

  /** `openWindow` makes the second window. The server plays no part in it. */
  showScreen(campaignId: string, openWindow: (broadcaster: ViewBroadcaster) => { close(): void }): Promise<void> {
    return this.enqueue(async () => {
      const broadcaster = await this.broadcasterOf(campaignId)
      this.screen ??= openWindow(broadcaster)
      this.noteScreen()
    })
  }

  noteLanguageChanged(): void {
    this.watching?.broadcaster.noteChanged([])
  }

  /** One that closes for a quit is offered again with the table. */
  hideScreen(isQuitting = false): void {
    const { screen } = this
    this.screen = undefined
    screen?.close()
    this.stopWatchingIfAlone()
    this.tell()
    if (!isQuitting) this.noteScreen()
  }

  private noteScreen(): void {
    if (this.hosting) this.seats.update({ hadScreen: this.screen !== undefined })
  }

  private openTable(): OpenTable | undefined {
    const { hosting } = this
    const { table } = this.seats.stored
    if (!hosting || !table) return undefined
    const { place, failure } = hosting.listener
    return {
      ...place,
      joinLink: tableLink(originOf(place), 'join', table.joinToken),
      screenLink: tableLink(originOf(place), 'screen', table.screenToken),
      otherAddresses: this.setting.network.addresses().filter(({ address }) => address !== place.address),
      hasMoved: hosting.hasMoved,
      wasReached: hosting.room.wasReached,
      failure,
    }
  }

  /** The table and the screen are one campaign's, until both are closed. */
  private async broadcasterOf(campaignId: string): Promise<ViewBroadcaster> {
    const { store } = this.service
    const campaigns = listCampaigns(store.db)
    if (!campaigns.some(({ id, deleted }) => id === campaignId && !deleted)) throw new Refusal('not-found')
    const other = campaigns.find(({ id }) => id === this.watching?.campaignId && id !== campaignId)
    if (other) throw new Refusal('other-table-open', { name: other.name })
    const [{ ViewBroadcaster }, { StoredCampaignData }] = await Promise.all([
      import('./view-broadcaster'),
      import('./stored-campaign-data'),
    ])
    this.watching ??= {
      campaignId,
      broadcaster: new ViewBroadcaster(new StoredCampaignData(store, campaignId), this.setting.language),
    }
    return this.watching.broadcaster
  }

  private inParty(characterId: string): string {
    if (!partyIds(this.service.store.db, this.watching?.campaignId ?? '').includes(characterId))
      throw new Refusal('not-found')
    return characterId
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.switching.then(work).finally(() => {
      this.stopWatchingIfAlone()
      this.tell()
    })
    this.switching = done.catch(() => undefined)
    return done
  }

  private async stopHosting(): Promise<void> {
    const { hosting } = this
    this.hosting = undefined
    await hosting?.listener.stop()
  }

  private stopWatchingIfAlone(): void {
    if (!this.hosting && !this.screen) this.watching = undefined
  }

  private listenToService(): Connection {
    const send = (signal: Signal): void => {
      if (signal.type === 'committed') this.noteChanged(signal.written)
      if (signal.type === 'attack-set-up') this.watching?.broadcaster.noteChanged([])
      if (signal.type !== 'restored') return
      this.listenToService()
      this.noteChanged()
    }
    return this.service.connect({ id: 'live-table', maySee: () => true, send })
  }

  /** Without keys, anything may have changed. */
  private noteChanged(keys?: DocumentKey[]): void {
    const { store } = this.service
    const { seats } = this.seats.stored
    this.watching?.broadcaster.noteChanged(keys)
    // Any character may be a namesake, on whom the number in a request depends.
    const isAsked = Boolean(this.hosting?.room.requests.size)
    const concerns = ({ kind, id }: DocumentKey): boolean =>
      kind === 'campaign' || seats.some(({ characterId }) => characterId === id) || (kind === 'character' && isAsked)
    if (store.failure || (seats.length === 0 && !this.watching) || (keys && !keys.some(concerns))) return
    try {
      const lasting = stillValidSeats(store.db, seats)
      if (!isDeepEqual(lasting, seats)) this.seats.update({ seats: lasting })
      if (this.watching && !this.status.campaign) {
        this.hideScreen()
        this.close().catch((error: unknown) => log('error', error))
      }
      this.tell()
    } catch (error) {
      // It must neither fail the KM's action, which has been written, nor keep him from a damaged database's backups.
      void log('error', error)
    } finally {
      this.hosting?.room.dismissStrangers('unknown-link')
    }
  }

  private tell(): void {
    const { status } = this
    if (!isDeepEqual(status, this.told)) this.setting.onStatus((this.told = status))
  }
}

const originOf = ({ address, port }: ListenAddress): string => `http://${address}:${port}`
