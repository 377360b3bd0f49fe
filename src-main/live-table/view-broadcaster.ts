// Keeps every device's view current. It knows nothing of how a device is reached.
import type { DocumentKey } from '@shared/api/actions'
import { memoize } from '@shared/core/memoize'
import { forSending, patchesBetween, type Patch } from '@shared/core/patches'
import { Refusal } from '@shared/core/refusal'
import type { Language } from '@shared/core/text'
import { seatTurn } from '@shared/live-table/commands/fight/seat-turn'
import { seatRolling } from '@shared/live-table/commands/for-seat'
import type { ViewUpdate } from '@shared/live-table/messages'
import { picturesIn, playersView, playersViewFor, seatView } from '@shared/live-table/view'
import type { DeviceView, PlayersView } from '@shared/live-table/view-types'
import { log } from '../log'
import { readPicture } from '../storage/pictures'
import { commandState } from './command-context'
import type { StoredCampaignData } from './stored-campaign-data'
import { offeredUndo } from './seat-undo'

/** A guest has scanned the QR code, and has no seat yet. */
export type Role = { kind: 'guest' } | { kind: 'screen' } | { kind: 'seat'; characterId: string }

export interface Viewer {
  role: Role
  send(update: ViewUpdate): void
}

/** Those who see the same. */
interface Group {
  role: Role
  sent: DeviceView
  viewers: Set<Viewer>
}

/** What everybody sees is compared once for them all. */
function comparing(): (sent: DeviceView, view: DeviceView) => Patch[] {
  const between = memoize((sent: PlayersView) => memoize((view: PlayersView) => patchesBetween(sent, view, ['shared'])))
  return (sent, view) =>
    sent.shared && view.shared
      ? [...between(sent.shared)(view.shared), ...patchesBetween({ ...sent, shared: view.shared }, view)]
      : patchesBetween(sent, view)
}

export class ViewBroadcaster {
  private readonly groups = new Map<string, Group>()
  private shared?: PlayersView
  private waiting?: NodeJS.Immediate

  constructor(
    readonly data: StoredCampaignData,
    private readonly language: () => Language,
  ) {}

  /** Returns the function that ends it. */
  add(viewer: Viewer): () => void {
    this.flush()
    const { role } = viewer
    const key = role.kind === 'seat' ? role.characterId : role.kind
    const group = this.groups.get(key) ?? { role, sent: this.viewFor(role), viewers: new Set() }
    this.groups.set(key, group)
    group.viewers.add(viewer)
    viewer.send({ whole: group.sent })
    return () => {
      if (group.viewers.delete(viewer) && group.viewers.size === 0) this.groups.delete(key)
    }
  }

  /** Without keys, anything may have changed. The KM's window gets its answer first. */
  noteChanged(keys?: DocumentKey[]): void {
    this.data.forget(keys)
    this.shared = undefined
    this.waiting ??= setImmediate(() => this.flush())
  }

  /** Sends what has changed. `cause` is the message that changed it, which only its sender is told. */
  flush(cause?: { viewer: Viewer; messageId: string }): void {
    if (!this.waiting) return
    clearImmediate(this.waiting)
    this.waiting = undefined
    const changesOf = comparing()
    try {
      for (const group of this.groups.values()) {
        const view = this.viewFor(group.role)
        const patches = changesOf(group.sent, view).map(forSending)
        group.sent = view
        if (patches.length === 0) continue
        for (const viewer of group.viewers)
          viewer.send({ patches, by: viewer === cause?.viewer ? cause.messageId : undefined })
      }
    } catch (error) {
      // The KM's window tells of a database that cannot be read, and the devices keep what they have.
      void log('error', error)
    }
  }

  /** Only one that the players are shown now. */
  picture(id: string): string {
    this.flush()
    const views = [this.sharedView(), ...[...this.groups.values()].flatMap(({ sent }) => sent.shared ?? [])]
    const picture = views.flatMap(picturesIn).includes(id) ? readPicture(this.data.db, id) : undefined
    if (!picture) throw new Refusal('not-found')
    return picture
  }

  private sharedView(): PlayersView {
    return (this.shared ??= playersView(this.data))
  }

  private viewFor(role: Role): DeviceView {
    const shared = this.sharedView()
    if (role.kind === 'guest') return { names: shared.party.map(({ id, name }) => ({ id, name })) }
    if (role.kind === 'screen') return { shared, language: this.language() }
    const turn = seatTurn(this.data, role.characterId)
    return {
      shared: playersViewFor(this.data, shared, role.characterId),
      own: seatView(this.data, role.characterId, turn?.begun ? undefined : offeredUndo(this.data.db, role.characterId)),
      rolling: seatRolling(this.data, commandState(this.data, this.data.runningWithoutStory), role.characterId),
      turn,
    }
  }
}
