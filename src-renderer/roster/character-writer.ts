import type { Request, Steps } from '@shared/api'
import type { Character } from '@shared/game/character/schema'

type Save = (request: Request<'characters.save'>) => Promise<Steps>

/**
 * A portrait and a long ledger are most of a character and seldom change, so a save leaves them out when the main
 * process has them: when they are those of the last request that held them, and that one was confirmed.
 */
export function characterWriter(save: Save): (character: Character, typingIn?: string) => Promise<Steps> {
  const sent = new Map<string, { character: Character; isConfirmed: boolean }>()
  return async (character, typingIn) => {
    const last = sent.get(character.id)
    const { milestones, portrait } = character
    if (last?.isConfirmed && last.character.milestones === milestones && last.character.portrait === portrait)
      return save({ character: { ...character, milestones: [], portrait: undefined }, typingIn, withLastBulk: true })

    const whole = { character, isConfirmed: false }
    sent.set(character.id, whole)
    const steps = await save({ character, typingIn })
    whole.isConfirmed = true
    return steps
  }
}
