// 053, 063_07, 094, 142: Aura, resistances and what a caster has.
import { constant, quicknessTerms } from '../game/character/base-values'
import {
  CASTING_LEVEL,
  attributeTerm,
  bonusTerms,
  isMagic,
  isPriestly,
  levelTerm,
  skillTerm,
  traditionLevel,
  type CharacterContext,
} from '../game/character/knowledge'
import { poisonResistance, traditionTerm, type Magic } from '../game/character/magic'
import { isMage } from '../game/magic/formulas'
import { addUp } from '../game/terms'
import { TABLES } from './tables'
import { effectTerms } from '../game/effects/on-sheet'

const AURA_STEPS = [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]

/** What reaching a step of the Aurafejlesztés table adds: 2, 5, 10, 15 ... 45. */
export function auraBonus(result: number): number {
  const step = Math.min(AURA_STEPS.length, Math.floor(result / 3))
  return step < 1 ? 0 : step === 1 ? 2 : 5 * (step - 1)
}

/** 053_01: from level 6 the Amund tradition is a priestly one too. */
export function priestLevel(context: CharacterContext): number {
  const amund = traditionLevel(context, (tradition) => tradition?.id === 'amund')
  return Math.max(traditionLevel(context, isPriestly), amund >= 6 ? amund : 0)
}

function castingOf(context: CharacterContext): Magic['casting'] {
  const { character } = context
  const level = Math.max(traditionLevel(context, isMagic), priestLevel(context))
  if (level < CASTING_LEVEL) return undefined
  const tradition = traditionTerm(context, level)
  const keret = addUp([
    levelTerm(character),
    tradition,
    skillTerm(context, 'osszpontositas'),
    ...bonusTerms(context, 'keret'),
  ])
  return {
    // R32: a priest's spells have no Erősség or Komplexitás to spend it on.
    ...(isMage(context) && { keret }),
    ke: addUp([
      constant(TABLES.constants.ke),
      ...quicknessTerms(character),
      ...bonusTerms(context, 'ke'),
      ...effectTerms(context, 'ke'),
      { ...tradition, source: 'harcmodor', amount: TABLES.harcmodor(level, 'ke') },
    ]),
    metamagia: addUp([tradition]),
  }
}

export function magicOf(context: CharacterContext): Magic {
  const { character } = context
  const auraBase = addUp([{ source: 'aura-base', value: character.level, amount: 2 * character.level }])
  const will = attributeTerm(character, 'onuralom')
  const auraRoll = addUp([skillTerm(context, 'aurafejlesztes'), will])
  const sure = auraRoll.total + 1
  const aura = addUp([...auraBase.terms, { source: 'aura-step', value: sure, amount: auraBonus(sure) }])
  const pszi = skillTerm(context, 'pszi-hasznalat')
  return {
    auraBase,
    auraRoll,
    auraSteps: AURA_STEPS.map((target) => ({ target, aura: auraBase.total + auraBonus(target) })),
    aura,
    resistance: {
      astral: addUp([...aura.terms, ...bonusTerms(context, 'astral')]),
      mental: addUp([...aura.terms, ...bonusTerms(context, 'mental')]),
      bodily: addUp([...aura.terms, attributeTerm(character, 'edzettseg', 2)]),
    },
    poison: poisonResistance(context),
    casting: castingOf(context),
    pszi: pszi.amount > 0 ? addUp([pszi, will]) : undefined,
  }
}
