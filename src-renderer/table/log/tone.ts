import { campOfRoller, outcomeOfRoll } from '@shared/game/table/roll-outcome'
import type { RollRecord } from '@shared/game/table/schema'
import { useRoster } from '../../roster/roster'
import { useParty } from '../party'

export type Tone = 'good' | 'bad'

/** For the party: a foe's success is bad news. */
export function toneOf(roll: RollRecord): Tone | undefined {
  const { isGood } = outcomeOfRoll(roll)
  const camp = campOfRoller(roll, (name) =>
    useRoster()
      .entries.filter((entry) => entry.name === name)
      .map(useParty().campOf),
  )
  if (isGood === undefined || !camp) return undefined
  return isGood === (camp === 'friend') ? 'good' : 'bad'
}
