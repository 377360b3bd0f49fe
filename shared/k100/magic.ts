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
  type Holder,
} from '../game/character/knowledge'
import { poisonResistance, traditionTerm, type Magic } from '../game/character/magic'
import { isMage } from '../game/magic/formulas'
import { addUp } from '../game/terms'
import { TABLES } from './tables'

const AURA_STEPS = [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]

/** What reaching a step of the Aurafejlesztés table adds: 2, 5, 10, 15 ... 45. */
export function auraBonus(result: number): number {
  const step = Math.min(AURA_STEPS.length, Math.floor(result / 3))
  return step < 1 ? 0 : step === 1 ? 2 : 5 * (step - 1)
}

/** 053_01: from level 6 the Amund tradition is a priestly one too. */
export function priestLevel(holder: Holder): number {
  const amund = traditionLevel(holder, (tradition) => tradition?.id === 'amund')
  return Math.max(traditionLevel(holder, isPriestly), amund >= 6 ? amund : 0)
}

function castingOf(holder: Holder): Magic['casting'] {
  const { character } = holder
  const level = Math.max(traditionLevel(holder, isMagic), priestLevel(holder))
  if (level < CASTING_LEVEL) return undefined
  const tradition = traditionTerm(holder, level)
  const keret = addUp([
    levelTerm(character),
    tradition,
    skillTerm(holder, 'osszpontositas'),
    ...bonusTerms(holder, 'keret'),
  ])
  return {
    // R32: a priest's spells have no Erősség or Komplexitás to spend it on.
    ...(isMage(holder) && { keret }),
    ke: addUp([
      constant(TABLES.constants.ke),
      ...quicknessTerms(character),
      ...bonusTerms(holder, 'ke'),
      { ...tradition, source: 'harcmodor', amount: TABLES.harcmodor(level, 'ke') },
    ]),
    metamagia: addUp([tradition]),
  }
}

export function magicOf(holder: Holder): Magic {
  const { character } = holder
  const auraBase = addUp([{ source: 'aura-base', value: character.level, amount: 2 * character.level }])
  const will = attributeTerm(character, 'onuralom')
  const auraRoll = addUp([skillTerm(holder, 'aurafejlesztes'), will])
  const sure = auraRoll.total + 1
  const aura = addUp([...auraBase.terms, { source: 'aura-step', value: sure, amount: auraBonus(sure) }])
  const pszi = skillTerm(holder, 'pszi-hasznalat')
  return {
    auraBase,
    auraRoll,
    auraSteps: AURA_STEPS.map((target) => ({ target, aura: auraBase.total + auraBonus(target) })),
    aura,
    resistance: {
      astral: addUp([...aura.terms, ...bonusTerms(holder, 'astral')]),
      mental: addUp([...aura.terms, ...bonusTerms(holder, 'mental')]),
      bodily: addUp([...aura.terms, attributeTerm(character, 'edzettseg', 2)]),
    },
    poison: poisonResistance(holder),
    casting: castingOf(holder),
    pszi: pszi.amount > 0 ? addUp([pszi, will]) : undefined,
  }
}
