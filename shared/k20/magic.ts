// 102_05, 103_01 to 103_04: Aura, Mágiaellenállás and what a caster has.
import { constant } from '../game/character/base-values'
import {
  CASTING_LEVEL,
  attributeTerm,
  castsSpells,
  skillTerm,
  traditionLevel,
  type CharacterContext,
} from '../game/character/knowledge'
import { poisonResistance, traditionTerm, type Magic } from '../game/character/magic'
import { isMage } from '../game/magic/formulas'
import { addUp } from '../game/terms'

const BOOST_TARGETS = [9, 12, 15, 18, 21, 24, 27, 30]

export function magicOf(context: CharacterContext): Magic {
  const { character } = context
  const aura = addUp([
    { source: 'aura-base', value: character.level, amount: 2 * character.level },
    attributeTerm(character, 'onuralom', 2),
  ])
  const level = traditionLevel(context, castsSpells)
  const tradition = addUp([traditionTerm(context, level)])
  const casts = level >= CASTING_LEVEL
  return {
    aura,
    auraRoll: addUp([skillTerm(context, 'arkanum-aurahangolas'), attributeTerm(character, 'onuralom')]),
    // Auraerősítés adds 1, 3 ... 15 for one spell.
    auraSteps: BOOST_TARGETS.map((target, step) => ({ target, aura: aura.total + 1 + 2 * step })),
    resistance: { magic: addUp([{ source: 'aura', amount: aura.total }, constant(10)]) },
    poison: poisonResistance(context),
    casting: casts ? { ...(isMage(context) && { strength: tradition }), will: aura, metamagia: tradition } : undefined,
    // K42: a priest's spells have no Erősség.
    slots: isMage(context) ? [level, level - 1, level - 2] : undefined,
  }
}
