// The bonuses that a party's foks could add up to in a check, each with the foks that it takes.
// A higher fok is taken never to lower the bonus.
import type { Edition } from '../edition'
import { addUp } from '../terms'
import { resolveCalls, type Call } from './extensions'

interface Tier {
  bonus: number
  /** Foks that give just that bonus. */
  foks: number[]
  /** Whoever has at least one of these has at least that bonus, and nobody else does. */
  ways: number[][]
}

/** `held` are each member's foks. The lowest bonus comes first; foks that bar the roll are in no tier. */
export function fokTiers(edition: Edition, calls: Call[], held: number[][]): Tier[] {
  const steps = calls.map((_, call) => [...new Set(held.map((foks) => foks[call] ?? 0))].sort((a, b) => a - b))
  const bonuses = new Map<string, number>()

  function bonusOf(foks: number[]): number {
    const key = foks.join()
    const known = bonuses.get(key)
    if (known !== undefined) return known
    const { terms, blocked } = resolveCalls(edition, calls, foks)
    const bonus = blocked ? -Infinity : addUp(terms).total
    bonuses.set(key, bonus)
    return bonus
  }

  function waysAbove(bonus: number): number[][] {
    const ways: number[][] = []
    const tried = new Map([['', steps.map(([lowest = 0]) => lowest)]])
    for (const foks of tried.values()) {
      if (bonusOf(foks) > bonus) {
        ways.push(foks)
        continue
      }
      // Raise each fok as far as still falls short: any way from here passes that in one of them.
      let short = foks
      for (const [call, values] of steps.entries()) {
        for (const fok of values.filter((value) => value > (foks[call] ?? 0))) {
          if (bonusOf(short.with(call, fok)) > bonus) {
            const raised = foks.with(call, fok)
            tried.set(raised.join(), raised)
            break
          }
          short = short.with(call, fok)
        }
      }
    }
    return ways
  }

  const tiers: Tier[] = []
  for (let ways = waysAbove(-Infinity); ways.length > 0;) {
    const foks = ways.reduce((lowest, way) => (bonusOf(way) < bonusOf(lowest) ? way : lowest))
    tiers.push({ bonus: bonusOf(foks), foks, ways })
    ways = waysAbove(bonusOf(foks))
  }
  return tiers
}
