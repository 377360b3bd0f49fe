// What came of a logged roll, and whether that was good news.
import { fighterName } from '../fight/fighter-names'
import type { Harm } from '../health/damage'
import { CAMPS, type Camp } from './camps'
import type { RollRecord } from './schema'

export interface RollOutcome {
  verdict?: RollRecord['outcome'] | 'hit' | 'miss'
  harm?: Harm
  /** For whoever the roll is logged under. A tie, or a roll that decides nothing, is neither. */
  isGood?: boolean
}

export function outcomeOfRoll({ about, outcome, hit }: RollRecord): RollOutcome {
  if (about?.kind === 'harm') return { harm: about.harm, isGood: about.harm.ep + about.harm.fp === 0 }
  if (hit) return { harm: hit.harm, isGood: hit.harm.ep + hit.harm.fp > 0 }
  const events = about?.kind === 'fight' ? about.events : []
  const harm = events.find((event) => event.harm && event.kind !== 'healed')?.harm
  const isAttack = about?.kind === 'shot' || events.some(({ kind }) => kind === 'blow' || kind === 'shot')
  if (!outcome || outcome === 'tie') return { verdict: outcome, harm }
  const isGood = outcome === 'success'
  return { verdict: isAttack && outcome !== 'dodged' ? (isGood ? 'hit' : 'miss') : outcome, harm, isGood }
}

/** A fight knows its sides. Any other roll has only a name, which says nothing if both camps have one so called. */
export function campOfRoller({ who: [name], about }: RollRecord, campsOf: (name: string) => Camp[]): Camp | undefined {
  const fighter = about?.kind === 'fight' ? about.fighters.find((each) => fighterName(each) === name) : undefined
  if (fighter?.side !== undefined) return CAMPS[fighter.side] ?? 'foe'
  const camps = new Set(campsOf(fighter?.name ?? name ?? ''))
  return camps.size === 1 ? [...camps][0] : undefined
}
