import { addUp, type Breakdown, type Term } from '../terms'
import { TRADITION, attributeTerm, bonusTerms, skillTerm, type Holder } from './knowledge'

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

export const poisonResistance = (holder: Holder): Breakdown =>
  addUp([attributeTerm(holder.character, 'edzettseg'), ...bonusTerms(holder, 'poison')])

export const traditionTerm = (holder: Holder, level: number): Term => ({
  ...skillTerm(holder, TRADITION),
  value: level,
  amount: level,
})
