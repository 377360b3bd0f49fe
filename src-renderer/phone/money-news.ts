import type { Money } from '@shared/game/money/coins'
import { notify } from '../app/notices'
import { onViewUpdate, view } from '../device/view'
import { language, t } from '../locales/index'

/** Tells a player of coins that somebody else has given their character. */
export function announceMoneyReceived(): void {
  onViewUpdate(async ({ own: before }, update) => {
    const now = view.value.own?.character
    if (!now || now.id !== before?.character.id || ('by' in update && update.by)) return
    const had = before.character.money
    const gain = (coin: keyof Money): number => now.money[coin] - had[coin]
    const gained = { gold: gain('gold'), silver: gain('silver'), copper: gain('copper') }
    const counts = Object.values(gained)
    if (Math.min(...counts) < 0 || Math.max(...counts) === 0) return
    // Its words are no part of the first screen.
    const { describeMoney } = await import('@shared/wording/commands')
    notify({ text: t('phone.received', { sum: describeMoney(gained, language.value) }) })
  })
}
