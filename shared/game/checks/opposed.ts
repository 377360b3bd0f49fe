// Both sides roll, the higher total wins, and a tie is a tie.
import { oddsOfSeries, opposedOdds, type OpposedOdds } from '../../core/dice'
import { addUp, advantageOf, suppressIf, type Breakdown } from '../terms'
import { VALLALAS_DIE, type CheckRolls } from './rolls'

export interface Contest extends OpposedOdds {
  own: Breakdown
  opposing: Breakdown
  /** How many times both roll; most wins decide. */
  series: number
  /** Decided without dice: an Erő contest, or a side that may not roll. */
  settled: boolean
}

/** With no target to raise, what would move it comes off the roll instead. */
function contestBase({ rolls: [{ base, target }] }: CheckRolls, withoutDice: boolean): Breakdown {
  const moving = target.terms.filter(
    ({ source, amount }) => ['untrained', 'circumstance'].includes(source) && amount !== 0,
  )
  // 014_02: the greater Erő wins, whatever the two carry.
  const terms = base.terms.map((term) =>
    suppressIf(term, withoutDice && term.source === 'shield-carried' && 'ero-decides'),
  )
  return addUp([...terms, ...moving.map((term) => ({ ...term, amount: -term.amount }))])
}

export function contestOf(side: CheckRolls, opponent: CheckRolls, { withoutDice = false, series = 1 } = {}): Contest {
  const own = contestBase(side, withoutDice)
  const opposing = contestBase(opponent, withoutDice)
  const settledBy = (lead: number): Contest => ({
    own,
    opposing,
    series,
    settled: true,
    win: Number(lead > 0),
    tie: Number(lead === 0),
    lose: Number(lead < 0),
  })
  if (side.obstacle || opponent.obstacle) return settledBy(Number(!side.obstacle) - Number(!opponent.obstacle))
  if (withoutDice) return settledBy(own.total - opposing.total)
  const once = opposedOdds(own.total, opposing.total, side.faces, advantageOf(own.terms), advantageOf(opposing.terms))
  const odds = oddsOfSeries(once, series)
  const disaster = side.isVallalasFirst ? side.vallalas / VALLALAS_DIE : 0
  return {
    own,
    opposing,
    series,
    settled: false,
    win: odds.win * (1 - disaster),
    tie: odds.tie * (1 - disaster),
    lose: odds.lose * (1 - disaster) + disaster,
  }
}
