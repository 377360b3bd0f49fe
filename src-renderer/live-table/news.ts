// Tells the KM, on whatever screen, what a player has just rolled, paid or spent.
import { describePlayerAction } from '@shared/wording/player-actions'
import { ask, onSignal } from '../app/bridge'
import { notify } from '../app/notices'
import { language } from '../locales/index'
import { liveStatus } from './status'

/** Returns the function that ends it. */
export function announcePlayersActions(): () => void {
  const began = new Date().toISOString()
  let lastTold = 0
  return onSignal('committed', async ({ written }) => {
    const { campaign } = liveStatus.value
    if (!campaign || written.some(({ kind }) => kind === 'encounter')) return
    const latest = await ask('live.activity', { campaignId: campaign.id })
    const news = latest.filter(({ isNews, actionId, at }) => isNews && actionId > lastTold && at >= began)
    lastTold = news[0]?.actionId ?? lastTold
    const lines = news.toReversed().map((action) => action.who + describePlayerAction(action, language.value))
    if (lines.length > 0) notify({ text: lines.join('; ') })
  })
}
