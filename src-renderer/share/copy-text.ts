// Plain text for a chat. Unless the KM insists, it is only what the players may see.
import type { DiaryEntry } from '@shared/game/evening/diary'
import { outcomeOfRoll } from '@shared/game/table/roll-outcome'
import { seenDice } from '@shared/live-table/view/dice'
import { seenEntry } from '@shared/live-table/view/shown'
import { describeOutcome } from '@shared/wording/roll-outcome'
import { describeSeenDice } from '@shared/wording/seen'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { notify } from '../app/notices'
import { useSession } from '../app/session'
import { dayOf } from '../evening/heading'
import { language, t } from '../locales/index'
import { rollLabel, type RollDocument } from '../table/dice/log'
import { joined } from '../ui/joined'

export async function copyText(text: string): Promise<void> {
  await ask('share.copyText', { text })
  notify({ text: t('live.copied') })
}

/** `whole` is the KM's own text, which takes a second click. */
async function copySeen(seen: string | null, whole?: string): Promise<void> {
  if (seen !== null) return copyText(seen)
  const action = whole ? { label: t('seen.copyAnyway'), run: () => copyText(whole) } : undefined
  notify({ text: t('seen.notCopied'), action })
}

async function seenText(of: 'roll' | 'fight', id: string): Promise<string | null> {
  const { campaignId } = useSession()
  await useActions().whenSaved()
  return ask('live.chatText', { campaignId, of, id })
}

export async function copyRoll(roll: RollDocument): Promise<void> {
  const who = roll.about?.kind !== 'fight' && roll.who.join(' + ')
  const dice = describeSeenDice(seenDice(roll.dice), language.value)
  const outcome = describeOutcome(outcomeOfRoll(roll), language.value)
  const whole = joined([joined([who, rollLabel(roll)], ': '), dice, ...outcome], ' · ')
  return copySeen(await seenText('roll', roll.id), whole)
}

export const copyFight = async (encounterId: string): Promise<void> => copySeen(await seenText('fight', encounterId))

export function copyDiaryEntry(entry: DiaryEntry): Promise<void> {
  const seen = seenEntry(entry)
  const text = joined([joined([seen.title.trim(), dayOf(seen)], ' · '), seen.text], '\n\n')
  return copySeen(entry.shown ? text : null, text)
}
