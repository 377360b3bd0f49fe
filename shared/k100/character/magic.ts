// 053, 063_07, 094, 142
import { harcmodorBonus, reactionTerms } from '../../game/character/base-values'
import {
  GRANTED_ARKANUMOK,
  TRADITION,
  attributeTerm,
  castsSpells,
  fortelyTerm,
  skillLevel,
  skillTerm,
  traditionLevel,
} from '../../game/character/knowledge'
import type { Character } from '../../game/character/schema'
import { addUp, type Breakdown, type Term } from '../../game/terms'
import { BOOK } from '../catalog/book'

export const AURA_STEPS = [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]

/** What reaching a step of the Aurafejlesztés table adds: 2, 5, 10, 15 ... 45. */
export function auraBonus(result: number): number {
  const step = Math.min(AURA_STEPS.length, Math.floor(result / 3))
  return step < 1 ? 0 : step === 1 ? 2 : 5 * (step - 1)
}

export interface Magic {
  auraBase: Breakdown
  /** Added to k10 when reaching for a higher Aura. */
  auraRoll: Breakdown
  /** TME and Biztos Aura: what a roll of 1 reaches. */
  aura: Breakdown
  resistance: Record<'astral' | 'mental' | 'bodily', Breakdown>
  /** Added to k6 against a poison's Erősség. */
  poison: Breakdown
  casting?: { keret: Breakdown; ke: Breakdown; metamagia: Breakdown }
  /** Arkánumok that come with a tradition. */
  granted: { id: string; name: string; level: number }[]
  /** Added to k10 for a pszí discipline. */
  pszi?: Breakdown
}

/** R28 */
const CASTING_LEVEL = 3

function castingOf(character: Character): Magic['casting'] {
  // 053_01: from level 6 the Amund tradition is a priestly one too.
  const amund = traditionLevel(character, (tradition) => tradition?.id === 'amund')
  const level = Math.max(traditionLevel(character, castsSpells), amund >= 6 ? amund : 0)
  if (level < CASTING_LEVEL) return undefined
  const tradition: Term = { ...skillTerm(character, TRADITION), value: level, amount: level }
  return {
    keret: addUp([
      { source: 'level', value: character.level, amount: character.level },
      tradition,
      skillTerm(character, 'osszpontositas'),
      fortelyTerm(character, 'gyors-varazslo', (fok) => 2 * fok),
    ]),
    ke: addUp([
      ...reactionTerms(character),
      { ...tradition, source: 'harcmodor', amount: harcmodorBonus(level, 'ke') },
    ]),
    metamagia: addUp([tradition]),
  }
}

export function magicOf(character: Character): Magic {
  const auraBase = addUp([{ source: 'aura-base', value: character.level, amount: 2 * character.level }])
  const will = attributeTerm(character, 'onuralom')
  const auraRoll = addUp([skillTerm(character, 'aurafejlesztes'), will])
  const sure = auraRoll.total + 1
  const aura = addUp([...auraBase.terms, { source: 'aura-step', value: sure, amount: auraBonus(sure) }])
  const unlearned = { ...character, skills: character.skills.filter(({ id }) => id === TRADITION) }
  const pszi = skillTerm(character, 'pszi-hasznalat')
  return {
    auraBase,
    auraRoll,
    aura,
    resistance: {
      astral: addUp([...aura.terms, fortelyTerm(character, 'hidegver', () => 1)]),
      mental: addUp([...aura.terms, fortelyTerm(character, 'tiszta-fej', () => 1)]),
      bodily: addUp([...aura.terms, attributeTerm(character, 'edzettseg', 2)]),
    },
    poison: addUp([attributeTerm(character, 'edzettseg')]),
    casting: castingOf(character),
    granted: GRANTED_ARKANUMOK.map(({ skill: id }) => ({
      id,
      name: BOOK.skills.get(id)?.name ?? id,
      level: skillLevel(unlearned, id),
    })).filter(({ level }) => level > 0),
    pszi: pszi.amount > 0 ? addUp([pszi, will]) : undefined,
  }
}
