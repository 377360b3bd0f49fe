// 092, 094, 102: how k100's spells are cast.
import type { Phrase } from '../core/phrase'
import { attributeTerm } from '../game/character/knowledge'
import type { CastingRules } from '../game/magic/casting-rules'
import { godAttributeOf } from '../game/magic/priest'
import { addUp } from '../game/terms'
import { auraBonus, priestLevel } from './magic'

/** What a priest counts in place of the k10. */
const PRIESTS_FACE = 6

const FIZZLE: Phrase = ['A varázslat nem jön létre, más baj nincs.', 'The spell fails, and nothing worse.']
const lostRound = (target: number): Phrase => [
  `Elvész egy köröd, ha nem dobsz meg egy ${target} célszámú Összpontosítás-próbát.`,
  `You lose a round unless Összpontosítás makes ${target}.`,
]
function pain(target: number, damage: string): Phrase {
  const [hu, en] = lostRound(target)
  return [`${damage} SP sebzést kapsz, de csak FP-t okoz. ${hu}`, `You take ${damage} SP as FP. ${en}`]
}

export const CASTING: CastingRules = {
  priestLevel,
  priestWill(magician) {
    const { name, amount } = attributeTerm(magician.character, godAttributeOf(magician.character))
    const value = priestLevel(magician) + amount + PRIESTS_FACE
    return addUp([
      ...(magician.magic.auraBase?.terms ?? []),
      { source: 'priest-step', name, value, amount: auraBonus(value) },
    ])
  },
  hasGodAttribute: true,
  rollsStrength: true,
  spellTerms: () => ({ checks: [], will: [] }),
  choices: [],
  targetRolls: true,
  widestScatter: { faces: 100, times: 1 },
  misses: [
    FIZZLE,
    FIZZLE,
    lostRound(12),
    pain(15, 'k20'),
    pain(18, 'k20+5'),
    pain(21, 'k20+10'),
    ['Elájulsz, és k20 SP sebzést kapsz.', 'You faint, and take k20 SP.'],
    ['0 ÉP-re kerülsz, és elveszíted a varázserődet.', 'You drop to 0 ÉP, and lose your magic.'],
    ['A varázslat megöl.', 'The spell kills you.'],
  ],
}
