// What a cast did to its targets, as sentences.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import type { SpellResult } from '../game/magic/schema'
import { describeFainting } from './fainting'

const SPARED: Record<NonNullable<SpellResult['spared']>, Phrase> = {
  missed: ['nem találja el', 'missed'],
  resisted: ['ellenáll', 'resists'],
  unchanged: ['nem hat rá', 'no effect'],
}
const HEALS: Phrase = ['{count} {what} gyógyul', '{count} {what} healed']
const LEFT_AS_FP: Phrase = ['{count} FP marad a helyén', '{count} FP left in their place']
const REVIVED: Phrase = ['feltámad', 'lives again']
const LATER: Phrase = ['{sp} SP {count} kör múlva', '{sp} SP, rounds to go: {count}']

export function describeSpellResult(result: SpellResult, language: Language): string {
  const { name, spared, sp, harm, healed, revived, gained = [], inRounds } = result
  const { ep = 0, fp = 0 } = healed ?? {}
  const parts = [
    spared && say(SPARED[spared], language),
    revived && say(REVIVED, language),
    inRounds && say(LATER, language, { sp, count: inRounds }),
    harm && (harm.ep > 0 ? `-${harm.ep} ÉP` : harm.fp === 0 && '0 ÉP'),
    harm?.fp && `${harm.fp} FP`,
    harm?.veLoss && `-${harm.veLoss} VÉ`,
    ep > 0 && say(HEALS, language, { count: ep, what: 'ÉP' }),
    fp > 0 && say(HEALS, language, { count: fp, what: 'FP' }),
    fp < 0 && say(LEFT_AS_FP, language, { count: -fp }),
    describeFainting(result.faints, language),
    ...gained,
  ]
  return [name, parts.filter(Boolean).join(', ')].filter(Boolean).join(': ')
}

export const describeDuel = (duel: { will: number; resistance: number }, language: Language): string =>
  say(['Akarat {will}, ellenállás {resistance}', 'Akarat {will}, resistance {resistance}'], language, duel)
