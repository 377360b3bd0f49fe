import { addUp, type Breakdown, type Term } from '../terms'
import { TRADITION, attributeTerm, bonusTerms, skillTerm, type CharacterContext } from './knowledge'

export type Resistance = 'magic' | 'astral' | 'mental' | 'bodily'
export type CastingValue = 'keret' | 'ke' | 'strength' | 'will' | 'metamagia'

export interface Magic {
  /** What holds without a roll. */
  aura: Breakdown
  /** Where training adds to it: the Aura without that. */
  auraBase?: Breakdown
  /** Added to k10 when reaching for a higher Aura. */
  auraRoll: Breakdown
  /** The targets that may be chosen for that roll, each with the Aura that it gives. */
  auraSteps: { target: number; aura: number }[]
  resistance: Partial<Record<Resistance, Breakdown>>
  /** Added to k6 against a poison's Erősség. */
  poison: Breakdown
  casting?: Partial<Record<CastingValue, Breakdown>>
  /** The Erősség of each Rekesz. */
  slots?: number[]
  /** Added to k10 for a pszí discipline. */
  pszi?: Breakdown
}

export const poisonResistance = (context: CharacterContext): Breakdown =>
  addUp([attributeTerm(context.character, 'edzettseg'), ...bonusTerms(context, 'poison')])

export const traditionTerm = (context: CharacterContext, level: number): Term => ({
  ...skillTerm(context, TRADITION),
  value: level,
  amount: level,
})
