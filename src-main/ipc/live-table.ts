// The KM's requests about the players' screen and devices.
import { powerMonitor } from 'electron'
import type { Replies, Request } from '@shared/api'
import { liveTableRequests } from '@shared/api/live-table'
import { byName } from '@shared/core/names'
import { Refusal } from '@shared/core/refusal'
import { parseStrictly } from '@shared/game/file/parse'
import { isInParty } from '@shared/game/players-view'
import type { HostPlace, TableLinks } from '../cli/host'
import { systemNetwork } from '../live-table/addresses'
import { LiveTable } from '../live-table/live-table'
import { builtFile } from '../security'
import type { Service } from '../service/service'
import { listingOf } from '../storage/listing'
import { jkNames } from '../storage/party'
import { playerActions } from '../storage/player-actions'
import { signal } from '../window'
import type { Desktop } from './desktop'

type LiveChannel = keyof typeof liveTableRequests
type Handlers = {
  [Name in LiveChannel]: (
    request: Request<Name>,
  ) => [Replies[Name]] extends [undefined] ? unknown : Replies[Name] | Promise<Replies[Name]>
}

export const isLiveChannel = (channel: unknown): channel is LiveChannel =>
  typeof channel === 'string' && Object.hasOwn(liveTableRequests, channel)

export class LiveTableControls {
  readonly table: LiveTable
  private readonly handlers: Handlers

  constructor(
    private readonly desktop: Desktop,
    private readonly service: Service,
  ) {
    const table = new LiveTable(service, {
      dataDir: desktop.dataDir,
      pagesFolder: builtFile('renderer'),
      network: systemNetwork,
      language: () => desktop.settings.language,
      onStatus: (status) => signal(desktop.window, { type: 'live-status', status }),
    })
    powerMonitor.on('resume', () => table.checkNetwork())
    this.table = table
    this.handlers = {
      'live.status': () => table.status,
      'live.open': ({ campaignId, ...place }) => table.open(campaignId, place),
      'live.close': () => table.close(),
      'live.answer': ({ requestId, allow, level }) => table.answerRequest(requestId, allow, level),
      'live.seatLink': ({ characterId }) => table.seatLink(characterId),
      'live.takeSeatBack': ({ seatId }) => table.takeSeatBack(seatId),
      async 'live.showScreen'({ campaignId, isShown }) {
        if (!isShown) return table.hideScreen()
        const { openScreenWindow } = await import('../screen-window')
        return table.showScreen(campaignId, (broadcaster) =>
          openScreenWindow(desktop, broadcaster, (isQuitting) => table.hideScreen(isQuitting)),
        )
      },
      async 'live.chatText'(request) {
        const { chatText } = await import('../live-table/chat-text')
        return chatText(service.store, request, desktop.settings.language)
      },
      'live.activity': ({ campaignId }) => playerActions(service.store.db, campaignId),
    }
  }

  /** Opens the table of the open campaign, with a seat for each JK. */
  async host(place: HostPlace): Promise<TableLinks> {
    const { campaignId, roster } = listingOf(this.service.store.db, this.desktop.settings.values.campaignId)
    if (!campaignId) throw new Refusal('no-campaign')
    await this.table.open(campaignId, place)
    const party = roster.filter((entry) => isInParty(entry) && !entry.deleted).sort(byName)
    const { open } = this.table.status
    if (!open) throw new Refusal('table-not-open')
    const names = jkNames(this.service.store.db, campaignId)
    const seats = party.map(({ id, name }) => ({ name: names.get(id) ?? name, url: this.table.seatLink(id) }))
    return { join: open.joinLink, screen: open.screenLink, seats }
  }

  async answer<Name extends LiveChannel>(channel: Name, payload: unknown): Promise<unknown> {
    return this.handlers[channel](parseStrictly(liveTableRequests[channel], payload) as Request<Name>)
  }
}
