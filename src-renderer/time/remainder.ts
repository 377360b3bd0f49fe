// The time that was yet to pass when a poison's onset stopped it.
import { computed, effectScope, watch } from 'vue'
import type { TimeRemainder } from '@shared/game/time/remainder'
import { defineCampaignStore } from '../app/campaign-store'
import { dialog } from '../app/dialogs'
import { useSession } from '../app/session'
import { askForDueResistances } from '../poison/actions'
import { dueResistances } from '../poison/dosing'
import { useSavedSetup } from '../table/saved-setup'
import { showTimePasses } from './actions'
import { clockNow } from './clock'

export const useRemainder = defineCampaignStore('time-remainder', (campaignId) => {
  const kept = useSavedSetup(campaignId, 'time')
  let waiting = effectScope()

  /** It holds while the clock stands where it stopped, so it follows undo and redo. */
  const now = computed(() => (kept.now.value.remainder?.clock === clockNow() ? kept.now.value.remainder : undefined))

  /** After any passing of time, whether or not some is left. */
  function keep(remainder: TimeRemainder): void {
    if (remainder.minutes > 0) kept.change({ remainder })
    else if (remainder.clock === kept.now.value.remainder?.clock) kept.change({ remainder: undefined })
  }

  /** Asks for the resistances that are due, and offers the remainder once they are rolled and read. */
  async function goOn(): Promise<void> {
    waiting.stop()
    await askForDueResistances()
    if (!now.value) return
    const isFree = (): boolean =>
      useSession().campaignId === campaignId && !!now.value && !dialog.value && dueResistances().length === 0
    if (isFree()) return showTimePasses()
    waiting = effectScope(true)
    waiting.run(() => watch(isFree, () => showTimePasses(), { once: true }))
  }

  return { now, keep, goOn }
})
