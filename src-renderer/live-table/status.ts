// Whether the table is open, and who is at it.
import { computed, shallowRef } from 'vue'
import type { LiveStatus } from '@shared/api/live-table'
import { ask, onSignal } from '../app/bridge'
import { useSession } from '../app/session'

export const liveStatus = shallowRef<LiveStatus>({ isScreenShown: false, requests: [], seats: [] })

/** Those whose new character the KM has yet to accept. */
export const waitingSeats = computed(() => liveStatus.value.seats.filter(({ isNew }) => isNew))

/** The players' campaign, while the KM looks at another. */
export function campaignElsewhere(): LiveStatus['campaign'] {
  const { campaign } = liveStatus.value
  return campaign?.id === useSession().campaignId ? undefined : campaign
}

export function followLiveStatus(launched: Promise<unknown>): void {
  onSignal('live-status', ({ status }) => (liveStatus.value = status))
  void launched.then(async () => useSession().failure || (liveStatus.value = await ask('live.status')))
}

/** Whether the character's player has a seat at the open table. */
export function hasSeatAtTable(characterId: string): boolean {
  const { open, seats } = liveStatus.value
  return !!open && seats.some((seat) => seat.characterId === characterId)
}
